cmake_minimum_required(VERSION 3.25)
project(Yardwright VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/Settings.cmake)
include(cmake/Sanitize.cmake)
include(cmake/Embed.cmake)

add_subdirectory(core)
add_subdirectory(core/api)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Multimedia 3DCore 3DRender LinguistTools Test)
add_subdirectory(widgets)
add_subdirectory(editor)
include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
