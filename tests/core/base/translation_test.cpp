#include "core/base/translation.h"
#include "core/base/units.h"

#include <gmock/gmock.h>

#include <map>

namespace yardwright {
namespace {

class Translation : public testing::Test {
protected:
    Translation() {
        setTranslator([](std::string_view english, std::string_view sense) {
            std::map<std::string, std::string> texts{
                {"{} of {:.1f}", "{1:.1f} の {0}"}, {"Level", "標高"}, {"Level/tree", "レベル"}};
            return texts[sense.empty() ? std::string(english) : fmt::format("{}/{}", english, sense)];
        });
    }

    ~Translation() override { setTranslator({}); }
};

TEST_F(Translation, APatternMayPutItsArgumentsInAnotherOrder) {
    EXPECT_EQ(translated("{} of {:.1f}", "{x}", 2.0), "2.0 の {x}");
    EXPECT_EQ(fail("{} of {:.1f}", 1, 2.0).value().cause, "2.0 の 1");
}

TEST_F(Translation, WhatHasNoneStaysEnglish) {
    EXPECT_EQ(translated("{} wagons", 3), "3 wagons");
    EXPECT_EQ(translationOf("{unbalanced"), "{unbalanced");
}

TEST_F(Translation, ASenseTellsWordsApart) {
    EXPECT_EQ(translated("Level"), "標高");
    EXPECT_EQ(translatedAs("tree", "Level"), "レベル");
}

TEST_F(Translation, EnglishCanBeKeptForAWhile) {
    {
        const InEnglish outer;
        {
            const InEnglish inner;
        }
        EXPECT_EQ(translated("Level"), "Level");
    }
    EXPECT_EQ(translationOf(translatable("Level")), "標高");
}

TEST(FullWidth, DigitsAndSignsReadAsTheirHalfWidthForms) {
    EXPECT_EQ(parseQuantity("１２．５", Unit::Metres), 12.5);
    EXPECT_EQ(parseQuantity("　ー１２。５ｍ", Unit::Metres), -12.5);
    EXPECT_EQ(parseQuantity("−２、５　ｍ・ｓ", Unit::MetresPerSecond), -2.5);
    EXPECT_EQ(parseQuantity("＋５０％", Unit::Percent), 0.5);
    EXPECT_EQ(parseQuantity("２ｍ²", Unit::SquareMetres), 2.0);
    EXPECT_THAT(parseQuantity("３，０００", Unit::Metres).error().cause, testing::HasSubstr("3000 or 3.000"));
    EXPECT_FALSE(parseQuantity("2²", Unit::None));
    EXPECT_FALSE(parseQuantity("十二", Unit::None));
}

} // namespace
} // namespace yardwright
