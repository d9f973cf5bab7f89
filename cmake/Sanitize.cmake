# The build of `./dev sanitize` and `./dev fuzz`, which needs clang.
option(YARDWRIGHT_SANITIZE "Build with the address and undefined-behaviour sanitizers, and build the fuzzer" OFF)
if(YARDWRIGHT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    # libstdc++ 12 calls a deprecated function in its stable algorithms.
    add_compile_options(${sanitizers} -fno-omit-frame-pointer -Wno-deprecated-declarations)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
    # ccache can only keep a precompiled header without a time in it.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()
