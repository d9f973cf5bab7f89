#include "core/io/fingerprint.h"
#include "core/io/output_file.h"
#include "core/io/stale_temporaries.h"
#include "tests/support/expect.h"
#include "tests/support/ordinary_user.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

TEST(SafeWriting, ClearsAwayOnlyTheTemporariesThatNobodyIsWriting) {
    constexpr pid_t ended = 5'000'000; // Above any that Linux gives out.
    const ScratchFolder folder;
    const auto aged = [&folder](const std::string& name) {
        fs::last_write_time(folder.file(name, ""), fs::file_time_type::clock::now() - std::chrono::days(8));
        return folder / name;
    };
    const std::vector stale{folder.file(temporaryName(ended, 0), ""), aged(".yardwright-12-0.tmp")};
    const std::vector kept{folder.file(temporaryName(getppid(), 0), ""),
                           folder.file(fmt::format(".yardwright-abc-{}-0.tmp", ended), "of another machine"),
                           aged(".yardwright-notes.tmp"), aged("old.tmp")};
    must(writeFile(folder / "a.yard", "new"));
    for (const fs::path& file : stale) {
        EXPECT_FALSE(fs::exists(file)) << file;
    }
    for (const fs::path& file : kept) {
        EXPECT_TRUE(fs::exists(file)) << file;
    }
}

TEST(SafeWriting, AReadOnlyFolderKeepsItsFile) {
    const ScratchFolder folder;
    const fs::path file = folder.file("a.yard", "old");
    fs::permissions(folder / "", fs::perms::owner_write, fs::perm_options::remove);
    const OrdinaryUser user;
    EXPECT_THAT(errorOf(writeFile(file, "new")), testing::HasSubstr("a.yard: cannot be written: Permission denied"));
    EXPECT_EQ(contentsOf(file), "old");
    fs::permissions(folder / "", fs::perms::owner_all);
}

TEST(SafeWriting, AFingerprintGoesByTheBytesAlone) {
    const ScratchFolder folder;
    std::string bytes(200'000, 'x');
    const std::string first = fingerprintOfFile(folder.file("a", bytes));
    EXPECT_EQ(first, fingerprintOf(bytes));
    bytes[100'000] = 'y';
    EXPECT_NE(fingerprintOfFile(folder.file("a", bytes)), first);
    EXPECT_EQ(fingerprintOf("123456789"), "9-cbf43926");
    EXPECT_NE(fingerprintOfFile(folder.file("empty", "")), "");
    EXPECT_EQ(fingerprintOfFile(folder / "absent"), "");
}

} // namespace
} // namespace yardwright
