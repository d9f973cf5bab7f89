#include "core/track/centre_line.h"
#include "core/track/fit/line_fit.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

#include <random>

namespace yardwright {
namespace {

Alignment through(const std::vector<Vec2>& points) {
    std::vector<PlanElement> elements;
    for (std::size_t i = 1; i < points.size(); ++i) {
        elements.push_back({{points[i - 1], headingOf(points[i] - points[i - 1])}, (points[i] - points[i - 1]).norm()});
    }
    return Alignment(std::move(elements));
}

/// Elements of the given lengths and radii; a radius of 0 is a straight.
Alignment designed(const std::vector<std::pair<double, double>>& parts) {
    std::vector<PlanElement> elements;
    for (const auto& [length, radius] : parts) {
        const double curvature = radius == 0.0 ? 0.0 : 1.0 / radius;
        elements.push_back({{}, length, curvature, curvature});
    }
    chain(elements, {{350e3, 5.6e6}, 0.7});
    return Alignment(std::move(elements));
}

/// As a mapper would: a point about every 15 m, each up to `noise` metres aside.
Alignment traceOf(const Alignment& plan, double noise, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Vec2> points;
    const int steps = static_cast<int>(plan.length() / 15.0);
    for (int step = 0; step <= steps; ++step) {
        const double aside = noise * (static_cast<double>(random() % 2001) / 1000.0 - 1.0);
        points.push_back(plan.poseAt(plan.length() * step / steps).ahead(0.0, aside));
    }
    return through(points);
}

Result<Alignment> freeFit(const Alignment& traced, double tolerance) {
    return fitLine(traced, {traced.poseAt(0.0)}, {traced.poseAt(traced.length()).turnedRound()}, {tolerance});
}

/// Measures the deviation by brute force.
void expectSound(const Alignment& fitted, const Alignment& traced, double tolerance) {
    for (std::size_t i = 1; i < fitted.elements().size(); ++i) {
        EXPECT_TRUE(nearlyEqual(fitted.elements()[i - 1].end(), fitted.elements()[i].start, 1e-4, 1e-5)) << i;
    }
    const CentreLine line(fitted);
    for (double distance = 0.0; distance < traced.length(); distance += 0.7) {
        ASSERT_TRUE(line.nearest(traced.poseAt(distance).point, tolerance + 0.01)) << distance;
    }
}

TEST(LineFit, FindsTheDesignBehindANoisyTrace) {
    const Alignment design = designed({{300, 0}, {200, 400}, {250, 0}, {150, -600}, {300, 0}});
    for (unsigned seed = 0; seed < 5; ++seed) {
        const Alignment traced = traceOf(design, 0.15, seed);
        const Alignment fitted = must(freeFit(traced, 0.4));
        expectSound(fitted, traced, 0.4);
        ASSERT_EQ(fitted.elements().size(), 5U) << seed;
        for (std::size_t i = 0; i < 5; ++i) {
            const double curvature = design.elements()[i].startCurvature;
            EXPECT_NEAR(fitted.elements()[i].startCurvature, curvature, 0.04 * std::abs(curvature)) << seed;
        }
    }
}

TEST(LineFit, ANoisyStraightIsOneStraight) {
    const Alignment fitted = must(freeFit(traceOf(designed({{900, 0}}), 0.2, 1), 0.5));
    ASSERT_EQ(fitted.elements().size(), 1U);
    EXPECT_TRUE(fitted.elements()[0].isStraight());
}

TEST(LineFit, KeepsAnyToleranceOnAnyLine) {
    std::mt19937 random(7);
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::vector<std::pair<double, double>> parts;
        for (int part = 0; part < 8; ++part) {
            const double radius = (random() % 2 == 0 ? 1.0 : -1.0) * static_cast<double>(180 + random() % 900);
            parts.emplace_back(20 + random() % 400, random() % 3 == 0 ? 0.0 : radius);
        }
        const Alignment traced = traceOf(designed(parts), 0.1, seed);
        const double tolerance = std::array{0.1, 0.5, 2.0}.at(seed % 3);
        const Alignment fitted = must(freeFit(traced, tolerance));
        expectSound(fitted, traced, tolerance);
        EXPECT_LE(deviationOf(fitted, traced), tolerance);
    }
}

TEST(LineFit, ABranchSlidesBackToLeaveItsGuideOnATangent) {
    const Alignment traced = through({{0, 0}, {40.5, 4.5}, {300, 4.5}});
    const Alignment guide = through({{-40, 0}, {0, 0}});
    const Alignment fitted = must(fitLine(traced, {{}, true, guide}, {{{300, 4.5}, pi}}, {}));
    expectSound(fitted, traced, 0.5);
    const Pose toe = fitted.poseAt(0.0);
    EXPECT_LT(toe.point.x(), -8.0);
    EXPECT_NEAR(toe.point.y(), 0.0, 1e-6);
    EXPECT_NEAR(toe.heading, 0.0, 1e-8);
    EXPECT_LE(fitted.greatestCurvature({0.0, fitted.length()}), 1.0 / 190.0);
}

TEST(LineFit, TheWayThatAToeHasSlidIsNoDeviation) {
    const Alignment traced = through({{0, 0}, {8, 0.2}});
    EXPECT_NEAR(deviationOf(through({{-30, 0}, {8, 0}}), traced), 0.2, 1e-3);
}

TEST(LineFit, ACornerThatNoTrackCanTakeIsRefused) {
    EXPECT_THAT(errorOf(freeFit(through({{0, 0}, {100, 0}, {150, 80}}), 0.2)),
                testing::HasSubstr("would need a curve of radius"));
}

} // namespace
} // namespace yardwright
