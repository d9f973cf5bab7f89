#include "core/io/sphere_files.h"
#include "core/spheres/cover.h"
#include "core/spheres/metrics.h"
#include "tests/core/spheres/brute_force.h"

#include <gmock/gmock.h>

#include <fstream>

// Real meshes, against the Trinity toolkit's trees as an independent script scored them.

namespace yardwright {
namespace {

struct Baseline {
    std::string mesh;
    std::string run;
    std::size_t level = 0;
    LevelMetrics metrics; ///< In diagonals.
};

class Toolkit : public testing::Test {
protected:
    void SetUp() override {
        const char* data = std::getenv("YARDWRIGHT_DATA");
        if (data == nullptr) {
            GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
        }
        folder_ = std::filesystem::path(data) / "sph";
        std::ifstream file(folder_ / "toolkit_baseline.tsv");
        for (std::string line; std::getline(file, line);) {
            Baseline row;
            LevelMetrics& metrics = row.metrics;
            std::string seconds;
            std::string status;
            if (std::istringstream(line) >> row.mesh >> row.run >> seconds >> status >> row.level >> metrics.spheres >>
                metrics.uncovered >> metrics.worstGap >> metrics.worstProtrusion >> metrics.meanProtrusion) {
                rows_.push_back(row);
            }
        }
        ASSERT_EQ(rows_.size(), 10);
    }

    std::filesystem::path folder_;
    std::vector<Baseline> rows_;
};

TEST_F(Toolkit, OurScoresOfItsTreesAgreeWithTheScripts) {
    for (const auto& [name, run, level, expected] : rows_) {
        SCOPED_TRACE(fmt::format("{} level {}", name, level));
        const TriangleMesh mesh = *realMesh(name);
        const MeshIndex index(mesh);
        const SphereTree tree = must(readSphereTree(folder_ / fmt::format("{}-{}.sph", name, run), index)).tree;
        const LevelMetrics metrics = must(measureLevel(index, tree.levels[level]));
        EXPECT_EQ(metrics.spheres, expected.spheres);
        EXPECT_NEAR(metrics.uncovered, expected.uncovered, 0.002);
        EXPECT_NEAR(metrics.worstProtrusion / index.diagonal() / expected.worstProtrusion, 1.0, 0.1);
        EXPECT_NEAR(metrics.meanProtrusion / index.diagonal() / expected.meanProtrusion, 1.0, 0.1);
        EXPECT_FALSE(must(checkCover(index, tree, level, {})).proven);
    }
}

TEST_F(Toolkit, OurTreesCoverEveryMeshAndAreTighter) {
    std::array<Vec3, 4> logs; // By level: the sums for worst and mean, and the count.
    logs.fill(Vec3::Zero());
    for (const std::string name :
         {"fish", "locomotive", "panda_link3", "scorpion", "spot", "wagon_box", "wagon_open"}) {
        const TriangleMesh mesh = *realMesh(name);
        const MeshIndex index(mesh);
        const SphereTree tree = must(fitSpheres(index, {}));
        EXPECT_TRUE(must(checkCover(index, tree, 3, {})).proven) << name;
        const std::vector<LevelMetrics> levels = must(measureTree(index, tree));
        for (const LevelMetrics& level : levels) {
            EXPECT_EQ(level.worstGap, 0.0) << name;
        }
        for (const Baseline& row : rows_) {
            if (row.mesh == name) {
                const LevelMetrics& ours = levels[row.level];
                logs[row.level] +=
                    Vec3(std::log(ours.worstProtrusion / index.diagonal() / row.metrics.worstProtrusion),
                         std::log(ours.meanProtrusion / index.diagonal() / row.metrics.meanProtrusion), 1.0);
            }
        }
    }
    for (std::size_t level = 1; level < logs.size(); ++level) {
        EXPECT_LE(std::exp(logs[level][0] / logs[level][2]), level == 1 ? 0.90 : 0.85) << level;
        EXPECT_LE(std::exp(logs[level][1] / logs[level][2]), 1.05) << level;
    }
}

} // namespace
} // namespace yardwright
