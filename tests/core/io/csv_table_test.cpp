#include "core/io/csv_table.h"
#include "core/io/refusal.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

/// Each row as "name=length;", or else the line and cause of the refusal.
std::string read(const std::string& bytes) {
    const ScratchFolder folder;
    const Result<std::string> rows = guarded("", [&]() -> Result<std::string> {
        const CsvTable table(folder.file("a.csv", bytes), {}, {{"name", {}, true}, {"length", {"length_m"}, true}}, 3);
        std::string text;
        for (const CsvRow& row : table.rows()) {
            text += fmt::format("{}={};", table.text(row, "name"), table.number(row, "length", Unit::Metres));
        }
        return text;
    });
    return rows ? *rows : fmt::format("{}: {}", rows.error().line, rows.error().cause);
}

TEST(CsvTable, GivesTheSameRowsHoweverTheyWereSaved) {
    for (const char* bytes :
         {"name,length\nA,1.5\nB b,1.25\n", "name;length\r\nA;1,5\r\nB b;1,250", "name\tlength\rA\t1.5\rB b\t1.25\r",
          "name | length\nA | 1.5 m\nB b | 1.25\n",
          "\xEF\xBB\xBFLength (m),Note,NAME\n1.5,\"one,\ntwo\",A\n1.25,,B b\n",
          "\"name\",\"length\"\n\"A\",\"1,5\"\n\"B b\",\"1,25\"\n",
          "sep=;\nSidings, 2026;;\n;;\n;name;length;\n;A;1,5;\n;;;\n\n;name;length\n;B b;1,25;\n"}) {
        EXPECT_EQ(read(bytes), "A=1.5;B b=1.25;") << bytes;
    }
}

TEST(CsvTable, NamesWhatIsAmbiguous) {
    using testing::StartsWith;
    EXPECT_THAT(read("name;length\nA;1,250\n"), StartsWith("2: length: \"1,250\" could mean 1250 or 1.250"));
    EXPECT_THAT(read("name;length\nA;1,5\nB;1.250\n"), StartsWith("3: length: the point in \"1.250\" could mark"));
    EXPECT_THAT(read("name,length\nA,1,5\n"), StartsWith("2: this row has 3 cells under 2 headings"));
    EXPECT_THAT(read("name,length,Length (m)\nA,1,2\n"), StartsWith("1: the columns \"length\" and \"Length (m)\""));
    EXPECT_THAT(read("name,length (ft)\nA,1\n"), StartsWith("1: no line has the headings"));
    EXPECT_THAT(read("name,length\n\"A,1\nB,2\n"), StartsWith("2: a quotation mark"));
    EXPECT_THAT(read("name,length\nA,1\nA,1\nA,1\nA,1\n"), StartsWith("5: there are more rows than the limit of 3"));
}

} // namespace
} // namespace yardwright
