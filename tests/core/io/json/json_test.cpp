#include "core/io/json/json.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

TEST(Json, EachValueKnowsItsLine) {
    const Json json = must(parseJson("\xEF\xBB\xBF{\r\n\"a\": 1\n,\n\"b\": [\n2.5\n, \"x\"]\n}\n"));
    EXPECT_EQ(json.line, 1);
    EXPECT_EQ(json.find("a")->line, 2);
    EXPECT_EQ(json.find("b")->line, 4);
    EXPECT_EQ(json.find("b")->items[0].line, 5);
    EXPECT_EQ(json.find("b")->items[0].scalar, FieldValue(2.5));
    EXPECT_EQ(json.find("b")->items[1].line, 6);
}

TEST(Json, RefusesWhatItCannotTakeAsMeant) {
    EXPECT_EQ(errorOf(parseJson("{\"a\": 1,\n\"a\": 2}")), "line 2: \"a\" is given twice");
    EXPECT_EQ(errorOf(parseJson("{\"a\": [1,\n2")), "line 2: the file is cut short");
    EXPECT_EQ(errorOf(parseJson("")), "line 1: the file holds no JSON");
    EXPECT_THAT(errorOf(parseJson("{\n\"a\": NaN}")), HasSubstr("line 2: not valid JSON"));
    EXPECT_THAT(errorOf(parseJson("[\"\xE4x\"]")), HasSubstr("ill-formed UTF-8"));
    EXPECT_THAT(errorOf(parseJson("[1e999]")), HasSubstr("number overflow"));
    EXPECT_THAT(errorOf(parseJson("{} {}")), HasSubstr("not valid JSON"));
    EXPECT_THAT(errorOf(parseJson(std::string("{}\0{}", 5))), HasSubstr("zero byte"));
    EXPECT_THAT(errorOf(parseJson(std::string(100000, '['))), HasSubstr("nested deeper"));
}

TEST(Json, NumbersAndTextComeBackExactly) {
    const std::vector<FieldValue> values{0.1 + 0.2, 1e22, 6876935.549267001, 5e-300, -7.0, std::string("\"操\\\n")};
    const Json back = must(parseJson(jsonText(listJson(values, Json::of))));
    ASSERT_EQ(back.items.size(), values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        EXPECT_EQ(back.items[i].scalar, values[i]);
    }
}

TEST(Json, WritesEachRowOfATableOnOneLine) {
    const std::string text = R"({
  "rows": [
    {"at": [1, 2], "port": {"open": true}},
    {"at": null}
  ],
  "none": []
}
)";
    EXPECT_EQ(jsonText(must(parseJson(text))), text);
}

} // namespace
} // namespace yardwright
