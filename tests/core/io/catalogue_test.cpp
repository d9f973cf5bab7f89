#include "core/io/catalogue.h"
#include "core/io/json/rules_json.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

const RuleSet& rulesNamed(const std::string& name) {
    return *std::ranges::find(ruleSets(), name, &RuleSet::name);
}

TEST(Catalogue, EveryTypeIsValidAndSaysWhereItsFiguresComeFrom) {
    ASSERT_EQ(turnoutCatalogue().size(), 7U);
    for (const TurnoutType& type : turnoutCatalogue()) {
        EXPECT_EQ(errorOf(validate(type)), "no error");
        EXPECT_NE(type.source, "");
    }
    ASSERT_EQ(vehicleCatalogue().size(), 8U);
    for (const VehicleType& type : vehicleCatalogue()) {
        EXPECT_EQ(errorOf(validate(type)), "no error");
        EXPECT_NE(type.source, "");
    }
}

TEST(Catalogue, TheDefaultTurnoutEndsInAStraight) {
    const TurnoutType& type = turnoutCatalogue().front();
    EXPECT_EQ(type.name, "190-1:9");
    EXPECT_NEAR(std::tan(type.angle), 1.0 / 9.0, 1e-11);
    EXPECT_NEAR(branchLegLength(type) - type.radius * type.angle, 6.092, 1e-3);
}

TEST(Catalogue, HoldsFourRuleSetsWithTheClassicOneAsDefault) {
    ASSERT_EQ(ruleSets().size(), 4U);
    const RuleSet classic = emptyScene().rules;
    EXPECT_EQ(classic.name, "jp-classic");
    EXPECT_EQ(classic.of(TrackClass::Siding).crestRadius, 3000.0);
    EXPECT_EQ(classic.of(TrackClass::Siding).tightVerticalRadius, 4000.0);
    EXPECT_EQ(classic.of(TrackClass::Siding).tightPlanRadius, 800.0);
    EXPECT_EQ(classic.of(TrackClass::Hump).crestRadius, 100.0);
    EXPECT_EQ(classic.of(TrackClass::Hump).tightVerticalRadius, 0.0);
    EXPECT_EQ(rulesNamed("jp").of(TrackClass::Main).freeGradientChange, 0.01);
    EXPECT_EQ(rulesNamed("eu").of(TrackClass::Standing).gradient, 0.0025);
    EXPECT_EQ(rulesNamed("eu").of(TrackClass::Siding).sagRadius, 900.0);
    EXPECT_EQ(rulesNamed("us").of(TrackClass::Main).sagRadius, 15240.0);
    EXPECT_FALSE(rulesNamed("us").turnoutsInVerticalCurves);
    EXPECT_DOUBLE_EQ(foulingSpacingOn(classic, 1.0 / 300.0), 3.5);
    EXPECT_DOUBLE_EQ(foulingSpacingOn(classic, 1.0 / 200.0), 3.62);
}

TEST(Catalogue, ReadsAnEditedCopyOfARuleSet) {
    const ScratchFolder folder;
    RuleSet expected = rulesNamed("eu");
    const std::string text = replaced(jsonText(rulesJson(expected)), "900", "950");
    expected.classes[1].sagRadius = 950.0;
    EXPECT_EQ(must(readRuleSet(folder.file("own.json", text))), expected);
}

TEST(Catalogue, AFaultInARuleSetGetsFileLineAndCause) {
    const ScratchFolder folder;
    const std::string good = jsonText(rulesJson(rulesNamed("eu")));
    const auto expectFault = [&](const std::string& from, const std::string& to, const std::string& cause) {
        EXPECT_THAT(errorOf(readRuleSet(folder.file("own.json", replaced(good, from, to)))),
                    HasSubstr(fmt::format("own.json:{}: {}", lineOf(good, from), cause)));
    };
    expectFault("900", "-900", "\"sag_radius\": Least sag radius must be from 0");
    expectFault("900", "\"900\"", "\"sag_radius\" must be a number, not text");
    expectFault("\"hump\"", "\"hill\"", "unknown key \"hill\"");
    expectFault("\"radius\": 180", "\"radius\": 220", "\"fouling_on_curves\" must be in order");
    EXPECT_THAT(errorOf(readRuleSet(folder / "none.json")), HasSubstr("none.json: cannot be read: No such file"));
}

TEST(Catalogue, OwnTypesAndRulesComeBackFromTheirFiles) {
    const ScratchFolder folder;
    Catalogue own{{turnoutCatalogue().at(3)}, {vehicleCatalogue().back()}};
    EXPECT_THAT(errorOf(validate(own)), HasSubstr("already named"));
    own.turnouts[0].name = "Y";
    own.vehicles[0].name = "=Car";
    const auto path = folder.file("own.json", "");
    must(writeCatalogue(own, path));
    EXPECT_EQ(must(readCatalogue(path)), own);
    EXPECT_EQ(typesFor(emptyScene(), own).turnouts.back().shape, TurnoutShape::Symmetrical);
    const std::string tight = replaced(contentsOf(path), R"("radius": 215)", R"("radius": 500)");
    EXPECT_THAT(errorOf(readCatalogue(folder.file("bad.json", tight))),
                HasSubstr("bad.json:3: turnout type \"Y\" needs"));
    EXPECT_EQ(must(readCatalogue(YARDWRIGHT_TEST_FILES "/../../resources/catalogues/turnouts.json")), Catalogue{});

    must(writeRuleSet(ruleSets().back(), path));
    EXPECT_EQ(must(readRuleSet(path)), ruleSets().back());
}

} // namespace
} // namespace yardwright
