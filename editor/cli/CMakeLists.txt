find_package(CLI11 REQUIRED)

yardwright_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(yardwright_cli STATIC ${sources})
target_link_libraries(yardwright_cli PUBLIC yardwright_core PRIVATE CLI11::CLI11)
target_precompile_headers(yardwright_cli PRIVATE ${YARDWRIGHT_CORE_HEADERS})

add_executable(yardwright-cli main.cpp)
target_link_libraries(yardwright-cli PRIVATE yardwright_cli)
