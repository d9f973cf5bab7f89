#include "core/io/formats.h"
#include "tests/editor/cli/outcome.h"
#include "tests/support/other_programs.h"

#include <gmock/gmock.h>

namespace yardwright::cli {
namespace {

using testing::HasSubstr;

class ExportCommand : public testing::Test {
protected:
    Outcome exportTo(const std::string& name, std::vector<std::string> more = {}) {
        const std::string scene = YARDWRIGHT_TEST_FILES "/version1.yard";
        more.insert(more.begin(), {"export", scene, "-o", folder / name, "--json"});
        return Outcome(more);
    }

    ScratchFolder folder;
};

TEST_F(ExportCommand, ListsTheFilesOfEachFormat) {
    for (const char* name : {"a.pdf", "a.dxf", "a.ifc", "a.glb"}) {
        EXPECT_EQ(listIn(exportTo(name).json(), "files").size(), 1U) << name;
    }
    EXPECT_THAT(exportTo("net", {"--format", "sumo"}).out, HasSubstr("net.con.xml"));
    EXPECT_THAT(exportTo("a.svg").out, HasSubstr("a-2.svg"));
    EXPECT_THAT(exportTo("a.svg", {"--sheets", "plan"}).err, HasSubstr("a-2.svg was there before"));
}

TEST_F(ExportCommand, TakesPaperScaleAndTitleBlock) {
    ASSERT_EQ(
        exportTo("a.pdf", {"--paper", "A2", "--scale", "1:2500", "--exaggeration", "20", "--drawn-by", "Ada"}).status,
        0);
    EXPECT_THAT(outputOf(folder, "pdfinfo a.pdf"), HasSubstr("(A2)"));
    EXPECT_THAT(outputOf(folder, "pdftotext a.pdf -"),
                testing::AllOf(HasSubstr("1:2500, heights 1:125"), HasSubstr("Ada")));
}

TEST_F(ExportCommand, RefusesFlagsThatMakeNoSense) {
    for (const auto& [name, flag, value, cause] :
         std::vector<std::array<std::string, 4>>{{"a.pdf", "--scale", "big", "--scale: \"big\" is not a number"},
                                                 {"a.pdf", "--scale", "500.5", "whole number"},
                                                 {"a.pdf", "--paper", "letter", "must be one of fit, a4"},
                                                 {"a.svg", "--track", "Nowhere", "\"Nowhere\""},
                                                 {"a.dxf", "--scale", "500", "are for PDF and SVG"}}) {
        const Outcome outcome = exportTo(name, {flag, value});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_EQ(folder.fileCount(), 0);
}

} // namespace
} // namespace yardwright::cli
