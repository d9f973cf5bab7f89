# Writes a source file that holds the given text files of resources/, for core/base/resources.h.
function(yardwright_embed output)
    set(root "${PROJECT_SOURCE_DIR}/resources")
    list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE patterns)
    file(GLOB paths CONFIGURE_DEPENDS ${patterns})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
    set(entries "")
    foreach(path IN LISTS paths)
        file(RELATIVE_PATH name "${root}" "${path}")
        file(READ "${path}" text)
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "core/base/resources.h"
const std::vector<yardwright::Resource>& yardwright::resources() {
    static const std::vector<Resource> all{@entries@};
    return all;
}
]])
endfunction()
