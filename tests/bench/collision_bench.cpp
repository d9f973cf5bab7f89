#include "core/geometry/sampling.h"
#include "core/spheres/collider.h"
#include "core/spheres/fit.h"
#include "tests/support/expect.h"
#include "tests/support/shapes.h"

#include <benchmark/benchmark.h>
#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/narrowphase/collision.h>

#include <chrono>

// Asks of a mesh and a moved copy whether they touch: by their sphere trees, and exactly by FCL.

namespace yardwright {
namespace {

using Poses = std::vector<Eigen::Isometry3d>;

/// Any turn, and from 0.3 to 0.8 diagonals apart, where the question is a close one.
Poses posesRound(const MeshIndex& mesh) {
    Random random(1);
    Poses poses;
    while (poses.size() < 20000) {
        Eigen::Isometry3d pose(randomRotation(random));
        const double distance = random.between(0.3, 0.8) * mesh.diagonal();
        poses.push_back(pose.pretranslate(mesh.bounds().center() + distance * randomDirection(random) -
                                          pose * mesh.bounds().center()));
    }
    return poses;
}

/// Gives the answers, and the microseconds for each.
template <typename Query>
std::pair<std::vector<bool>, double> timed(const Poses& poses, const Query& query) {
    std::vector<bool> answers(poses.size());
    const auto start = std::chrono::steady_clock::now();
    std::transform(poses.begin(), poses.end(), answers.begin(), query);
    const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
    return {answers, taken.count() / static_cast<double>(poses.size())};
}

void collide(benchmark::State& state, const std::string& name) {
    const std::optional<TriangleMesh> real = realMesh(name);
    const TriangleMesh mesh = real ? *real : ringMesh(29);
    state.SetLabel(real ? name : "ring");
    const MeshIndex index(mesh);
    const SphereTree tree = must(fitSpheres(index, {}));
    const Poses poses = posesRound(index);

    std::vector<fcl::Triangle> faces;
    for (const auto& [a, b, c] : mesh.triangles) {
        faces.emplace_back(a, b, c);
    }
    fcl::BVHModel<fcl::OBBRSSd> model;
    model.beginModel();
    model.addSubModel(mesh.positions, faces);
    model.endModel();

    for ([[maybe_unused]] const auto iteration : state) {
        const auto [exact, exactTime] = timed(poses, [&model](const Eigen::Isometry3d& pose) {
            fcl::CollisionResultd result;
            return fcl::collide<double>(&model, Eigen::Isometry3d::Identity(), &model, pose, {}, result) > 0;
        });
        const auto clear = static_cast<double>(std::count(exact.begin(), exact.end(), false));
        state.counters["fcl_us"] = exactTime;
        state.counters["clear"] = clear / static_cast<double>(poses.size());
        for (std::size_t level = 1; level < tree.levels.size(); ++level) {
            const Collider collider(tree, level);
            const auto [rough, time] = timed(poses, [&collider](const Eigen::Isometry3d& pose) {
                return collider.contactWith(collider, pose).has_value();
            });
            double falseAlarms = 0.0;
            for (std::size_t pose = 0; pose < poses.size(); ++pose) {
                falseAlarms += rough[pose] && !exact[pose] ? 1.0 : 0.0;
                if (exact[pose] && !rough[pose]) {
                    state.SkipWithError("the trees missed a contact");
                    return;
                }
            }
            state.counters[fmt::format("level{}_us", level)] = time;
            state.counters[fmt::format("level{}_false_alarms", level)] = falseAlarms / clear;
        }
    }
}

BENCHMARK_CAPTURE(collide, spot, "spot")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(collide, locomotive, "locomotive")->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace yardwright
