include(GoogleTest)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

yardwright_sources(sources core support)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE yardwright_core GTest::gmock_main rapidcheck)
target_compile_definitions(core_tests PRIVATE YARDWRIGHT_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
target_precompile_headers(core_tests PRIVATE ${YARDWRIGHT_CORE_HEADERS} <gmock/gmock.h>)
# Tests spend their time in the library, so optimising them only slows the build.
target_compile_options(core_tests PRIVATE -O0)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
