#include "core/geometry/box_index.h"
#include "core/geometry/corridor.h"

#include <gmock/gmock.h>

#include <random>

namespace yardwright {
namespace {

std::vector<Vec2> wander(std::mt19937& random) {
    const auto any = [&random](double most) { return most * static_cast<double>(random() % 1000) / 1000.0; };
    Pose pose{{any(60.0), any(60.0)}, any(1.5)};
    std::vector<Vec2> points{pose.point};
    for (auto count = 1 + random() % 20; count > 0; --count) {
        pose = {pose.ahead(0.1 + any(30.0)), pose.heading + any(0.6) - 0.3};
        points.push_back(pose.point);
    }
    return points;
}

double gapBetween(const Segment& first, const Segment& second) {
    const auto from = [](const Segment& segment, const Vec2& point) {
        return (segment.from + nearestShare(segment, point) * (segment.to - segment.from) - point).norm();
    };
    return contactOf(first, second) != Contact::None ? 0.0
                                                     : std::min({from(first, second.from), from(first, second.to),
                                                                 from(second, first.from), from(second, first.to)});
}

TEST(Corridor, FindsThePairsThatTryingAllOfThemDoes) {
    std::mt19937 random(1);
    std::size_t found = 0;
    for (int round = 0; round < 60; ++round) {
        const std::vector<Vec2> ours = wander(random);
        const std::vector<Vec2> theirs = wander(random);
        const double reach = 4.0 * (round % 3);
        std::vector<std::pair<std::size_t, std::size_t>> expected;
        for (std::size_t i = 0; i + 1 < ours.size(); ++i) {
            for (std::size_t j = 0; j + 1 < theirs.size(); ++j) {
                if (gapBetween({ours[i], ours[i + 1]}, {theirs[j], theirs[j + 1]}) <= reach) {
                    expected.emplace_back(i, j);
                }
            }
        }
        EXPECT_EQ(Corridor(ours).pairsWithin(Corridor(theirs), reach), expected);
        EXPECT_EQ(Corridor(ours).comesWithin(Corridor(theirs), reach), !expected.empty());
        found += expected.size();
    }
    EXPECT_GT(found, 40U);
}

TEST(BoxIndex, FindsTheBoxesThatTryingAllOfThemDoes) {
    std::mt19937 random(2);
    std::vector<Box2> boxes;
    while (boxes.size() < 100) {
        const std::vector<Vec2> points = wander(random);
        boxes.push_back(Box2(points[0]).extend(points[1]));
    }
    const BoxIndex index(boxes);
    for (const Box2& box : boxes) {
        std::vector<std::size_t> expected;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (boxes[i].intersects(box)) {
                expected.push_back(i);
            }
        }
        EXPECT_EQ(index.meeting(box), expected);
    }
    EXPECT_THAT(BoxIndex().meeting(boxes[0]), testing::IsEmpty());
}

} // namespace
} // namespace yardwright
