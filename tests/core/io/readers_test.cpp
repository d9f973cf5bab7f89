#include "core/base/random.h"
#include "tests/support/readers.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

std::vector<std::filesystem::path> seedsOf(const Reader& reader) {
    const std::filesystem::directory_iterator folder(YARDWRIGHT_TEST_FILES "/../fuzz/seeds/" + reader.name);
    std::vector<std::filesystem::path> seeds(begin(folder), end(folder));
    std::ranges::sort(seeds);
    return seeds;
}

TEST(EveryReader, AcceptsTheSeedsOfItsFuzzer) {
    for (const Reader& reader : readers()) {
        EXPECT_THAT(seedsOf(reader), testing::Not(testing::IsEmpty())) << reader.name;
        for (const std::filesystem::path& seed : seedsOf(reader)) {
            const ScratchFolder folder;
            const Result<void> read = reader.read(folder.file("seed" + reader.extension, contentsOf(seed)));
            EXPECT_TRUE(read) << seed << ": " << describe(read.error());
        }
    }
}

TEST(EveryReader, GivesASoundResultOrNamesTheFileWhenAPartIsMissing) {
    Random random(1);
    const ScratchFolder folder;
    for (const Reader& reader : readers()) {
        for (const std::filesystem::path& seed : seedsOf(reader)) {
            for (int trial = 0; trial < 20; ++trial) {
                std::string bytes = contentsOf(seed);
                bytes.erase(random.below(bytes.size()), random.below(40));
                const std::filesystem::path path = folder.file("cut" + reader.extension, bytes);
                const Result<void> read = reader.read(path);
                EXPECT_EQ(read ? path.string() : read.error().file, path.string()) << seed;
            }
        }
    }
}

} // namespace
} // namespace yardwright
