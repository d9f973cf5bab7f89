find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(assimp REQUIRED)
find_package(FastFloat REQUIRED)
find_package(TBB REQUIRED)
find_package(SQLite3 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(PkgConfig REQUIRED)
# libosmium is only headers, which need these to read XML, PBF and packed files.
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_library(GEOGRAPHIC_LIBRARY GeographicLib REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(GEOS REQUIRED IMPORTED_TARGET geos)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(PangoCairo REQUIRED pangocairo cairo-pdf)
pkg_check_modules(GdkPixbuf REQUIRED gdk-pixbuf-2.0)
pkg_check_modules(TinyGltf REQUIRED tinygltf)

yardwright_sources(sources base geometry track trains spheres cloth clearance crowd boarding scene camera drawing
    gauging io)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/resources.cpp")
yardwright_embed("${embedded}" catalogues/*.json rules/*.json examples/*.yard examples/*.obj
    examples/verification/*.yard)
set_source_files_properties("${embedded}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
# Only these few files need the many folders of headers of Pango and GdkPixbuf.
list(TRANSFORM PangoCairo_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE pango_includes)
set_source_files_properties(io/pdf/canvas.cpp io/sheets/sheet_painting.cpp PROPERTIES
    COMPILE_OPTIONS "${pango_includes}")
list(TRANSFORM GdkPixbuf_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE pixbuf_includes)
set_source_files_properties(io/site/picture_file.cpp PROPERTIES COMPILE_OPTIONS "${pixbuf_includes}")

add_library(yardwright_core STATIC ${sources} "${embedded}")
target_link_libraries(yardwright_core
    PUBLIC Eigen3::Eigen fmt::fmt tl::expected
    PRIVATE nlohmann_json::nlohmann_json LibXml2::LibXml2 PkgConfig::GMP PkgConfig::Highway TBB::tbb
        ICU::uc assimp::assimp FastFloat::fast_float PkgConfig::GEOS SQLite::SQLite3 ${CSV_LIBRARY}
        ${PangoCairo_LINK_LIBRARIES} ${GdkPixbuf_LINK_LIBRARIES} ${TinyGltf_LINK_LIBRARIES})
target_link_libraries(yardwright_core PRIVATE EXPAT::EXPAT ZLIB::ZLIB BZip2::BZip2 ${GEOGRAPHIC_LIBRARY})
target_compile_definitions(yardwright_core PUBLIC YARDWRIGHT_VERSION="${PROJECT_VERSION}")
if(YARDWRIGHT_SANITIZE)
    target_compile_options(yardwright_core PRIVATE -fsanitize=fuzzer-no-link
        "-fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/tests/fuzz/guided.txt")
endif()

set(YARDWRIGHT_CORE_HEADERS
    <Eigen/Core> <Eigen/Geometry> <fmt/format.h> <tl/expected.hpp> <algorithm> <filesystem> <functional> <map> <memory>
    <optional> <set> <span> <string> <variant> <vector>)
target_precompile_headers(yardwright_core PRIVATE ${YARDWRIGHT_CORE_HEADERS})
set(YARDWRIGHT_CORE_HEADERS ${YARDWRIGHT_CORE_HEADERS} PARENT_SCOPE)
