add_subdirectory(cli)

yardwright_sources(sources tools)
add_library(yardwright_tools STATIC ${sources})
target_link_libraries(yardwright_tools PUBLIC yardwright_core)
target_precompile_headers(yardwright_tools REUSE_FROM yardwright_cli)

yardwright_sources(sources app)
add_library(yardwright_app STATIC ${sources})
set_target_properties(yardwright_app PROPERTIES AUTOMOC ON)
target_link_libraries(yardwright_app PUBLIC yardwright_tools yardwright_widgets)
target_precompile_headers(yardwright_app PRIVATE ${YARDWRIGHT_CORE_HEADERS} <QtWidgets>)

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(yardwright_app translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${compiled_catalogues})

add_executable(yardwright main.cpp)
target_link_libraries(yardwright PRIVATE yardwright_app)
target_precompile_headers(yardwright REUSE_FROM yardwright_app)
