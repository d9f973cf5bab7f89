include(GoogleTest)
find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(fcl REQUIRED)
find_package(Bullet REQUIRED)
find_package(tinyobjloader REQUIRED)

yardwright_sources(sources support)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC yardwright_core PRIVATE yardwright_tools)
target_precompile_headers(test_support REUSE_FROM yardwright_cli)

yardwright_sources(sources core)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE test_support GTest::gmock_main)
target_compile_definitions(core_tests PRIVATE YARDWRIGHT_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
target_precompile_headers(core_tests PRIVATE ${YARDWRIGHT_CORE_HEADERS} <gmock/gmock.h>)
# Tests spend their time in the library, so optimising them only slows the build.
target_compile_options(core_tests PRIVATE -O0)
# The linker keeps the first copy of a template that it meets, which must then be the library's optimised one.
set(core_first "LINKER:--whole-archive,$<TARGET_FILE:yardwright_core>,--no-whole-archive")
target_link_options(core_tests PRIVATE "${core_first}")
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

yardwright_sources(sources editor/cli)
add_executable(cli_tests ${sources})
target_link_libraries(cli_tests PRIVATE yardwright_cli test_support GTest::gmock_main)
target_compile_definitions(cli_tests PRIVATE YARDWRIGHT_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
# GNU Parallel runs the program itself.
add_dependencies(cli_tests yardwright-cli)
set_source_files_properties(editor/cli/study_commands_test.cpp PROPERTIES
    COMPILE_DEFINITIONS YARDWRIGHT_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(cli_tests REUSE_FROM core_tests)
target_compile_options(cli_tests PRIVATE -O0)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST)

yardwright_sources(sources api)
add_executable(library_tests ${sources})
target_link_libraries(library_tests PRIVATE Yardwright::Yardwright GTest::gmock_main)
target_compile_options(library_tests PRIVATE -O0)
gtest_discover_tests(library_tests DISCOVERY_MODE PRE_TEST)
# A program that is built without the sanitizers cannot load a library that has them.
if(NOT YARDWRIGHT_SANITIZE)
    add_test(NAME Installed COMMAND "${PROJECT_SOURCE_DIR}/.ci/check-install" --from "${PROJECT_BINARY_DIR}")
endif()

# The main function and helpers of every test program that opens windows. These need a display with OpenGL.
yardwright_sources(sources gui_support)
add_library(gui_support STATIC ${sources})
target_link_libraries(gui_support PUBLIC yardwright_widgets test_support Qt6::Test GTest::gmock)
target_compile_definitions(gui_support PUBLIC YARDWRIGHT_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
target_compile_options(gui_support PUBLIC -O0)
if(YARDWRIGHT_SANITIZE)
    set_source_files_properties(gui_support/main.cpp PROPERTIES COMPILE_DEFINITIONS YARDWRIGHT_SANITIZE)
endif()
target_precompile_headers(gui_support PRIVATE ${YARDWRIGHT_CORE_HEADERS} <QtWidgets> <QTest> <gmock/gmock.h>)

yardwright_sources(sources widgets)
add_executable(widget_tests ${sources})
target_link_libraries(widget_tests PRIVATE gui_support)
target_precompile_headers(widget_tests REUSE_FROM gui_support)
gtest_discover_tests(widget_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-WithoutOpenGl.*")
add_test(NAME WithoutOpenGl COMMAND widget_tests --gtest_filter=WithoutOpenGl.*)
set_tests_properties(WithoutOpenGl PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_OFFSCREEN_NO_GLX=1" FAIL_REGULAR_EXPRESSION SKIPPED)
add_test(NAME Viewport3dAtScaleFactor2 COMMAND widget_tests --gtest_filter=Picture3d.*:Input3d.*)
set_tests_properties(Viewport3dAtScaleFactor2 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)

yardwright_sources(sources e2e)
add_executable(e2e_tests ${sources})
target_link_libraries(e2e_tests PRIVATE gui_support yardwright_app)
target_link_options(e2e_tests PRIVATE "${core_first}")
target_precompile_headers(e2e_tests REUSE_FROM gui_support)
gtest_discover_tests(e2e_tests DISCOVERY_MODE PRE_TEST)
add_test(NAME ScreensInJapanese COMMAND e2e_tests --gtest_filter=Screens.*)
set_tests_properties(ScreensInJapanese PROPERTIES ENVIRONMENT YARDWRIGHT_LANGUAGE=ja)

# Times taken under the sanitizers would mean nothing.
if(NOT YARDWRIGHT_SANITIZE)
    yardwright_sources(sources bench)
    add_executable(yardwright_bench ${sources})
    target_link_libraries(yardwright_bench PRIVATE yardwright_app test_support Qt6::Test benchmark::benchmark
        tinyobjloader::tinyobjloader fcl ${BULLET_LIBRARIES})
    set_source_files_properties(bench/bullet_cloth.cpp PROPERTIES COMPILE_OPTIONS "-isystem${BULLET_INCLUDE_DIRS}")
    # It runs the command line, to time it beside another program.
    add_dependencies(yardwright_bench yardwright-cli)
endif()

# Compiled in every build, so that it keeps in step with the readers.
add_library(fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(fuzz_entry PUBLIC test_support)
if(YARDWRIGHT_SANITIZE)
    add_executable(yardwright_fuzz EXCLUDE_FROM_ALL)
    target_link_libraries(yardwright_fuzz PRIVATE fuzz_entry)
    target_link_options(yardwright_fuzz PRIVATE -fsanitize=fuzzer)
endif()
