# The installed library. It hides the core, so that its users need none of the core's dependencies to build.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB headers CONFIGURE_DEPENDS include/yardwright/*.h)
add_library(yardwright_library SHARED ${sources})
add_library(Yardwright::Yardwright ALIAS yardwright_library)
target_sources(yardwright_library PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
target_compile_features(yardwright_library INTERFACE cxx_std_17)
target_link_libraries(yardwright_library PRIVATE yardwright_core)
target_link_options(yardwright_library PRIVATE "LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(yardwright_library PROPERTIES
    OUTPUT_NAME yardwright EXPORT_NAME Yardwright VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} CXX_VISIBILITY_PRESET hidden)

add_executable(yardwright_example EXCLUDE_FROM_ALL example/main.cpp)
target_link_libraries(yardwright_example PRIVATE Yardwright::Yardwright)
