// libFuzzer's entry points. `--reader=NAME` chooses the parser, and `--list` names them all.
#include "tests/support/readers.h"
#include "tests/support/scratch_folder.h"

#include <iostream>

namespace {

const yardwright::Reader* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives the names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::vector<std::string> given(*arguments, *arguments + *count);
    for (const yardwright::Reader& reader : yardwright::readers()) {
        if (std::ranges::count(given, "--reader=" + reader.name) > 0) {
            chosen = &reader;
            return 0;
        }
    }
    for (const yardwright::Reader& reader : yardwright::readers()) {
        std::cout << reader.name << '\n';
    }
    std::exit(std::ranges::count(given, "--list") > 0 ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const yardwright::ScratchFolder folder;
    const auto read = chosen->read(folder.file("input" + chosen->extension, {bytes, size}));
    if (!read && (read.error().cause.empty() || read.error().file.empty())) {
        throw std::logic_error("a refusal lacks its file or its cause: " + describe(read.error()));
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
