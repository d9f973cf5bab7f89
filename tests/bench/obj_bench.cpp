#include "core/io/mesh_file.h"
#include "tests/bench/memory.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <benchmark/benchmark.h>
#include <fmt/os.h>
#include <sys/wait.h>
#include <tiny_obj_loader.h>
#include <unistd.h>

#include <ctime>
#include <unordered_map>

// Reads an OBJ file of 2 million triangles with our reader, and with tinyobjloader followed by the index buffer that
// drawing needs. Each read runs in a child process, so that it starts cold and has a peak of memory of its own.

namespace yardwright {
namespace {

constexpr int side = 1000;

/// A rippled torus with texture coordinates and normals, written as modelling programs write it.
void writeTorus(const std::filesystem::path& path) {
    fmt::ostream file = fmt::output_file(path.string());
    for (const std::string_view kind : {"v", "vt", "vn"}) {
        for (int i = 0; i < side * side; ++i) {
            const std::div_t cell = std::div(i, side);
            const Vec2 share = Vec2(cell.quot, cell.rem) / side;
            const Vec2 round = directionOf(2.0 * pi * share.x());
            const Vec2 tube = directionOf(2.0 * pi * share.y());
            const Vec3 normal(round.x() * tube.x(), tube.y(), round.y() * tube.x());
            const Vec3 point =
                3.0 * Vec3(round.x(), 0.0, round.y()) + (1.0 + 0.05 * std::sin(40.0 * pi * share.x())) * normal;
            if (kind == "vt") {
                file.print("vt {:.6f} {:.6f}\n", share.x(), share.y());
            } else {
                const Vec3& value = kind == "v" ? point : normal;
                file.print("{} {:.6f} {:.6f} {:.6f}\n", kind, value.x(), value.y(), value.z());
            }
        }
    }
    for (int i = 0; i < side * side; ++i) {
        const auto corner = [i](int along, int round) {
            return (i / side + along) % side * side + (i + round) % side + 1;
        };
        file.print("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\nf {0}/{0}/{0} {2}/{2}/{2} {3}/{3}/{3}\n", corner(0, 0),
                   corner(0, 1), corner(1, 1), corner(1, 0));
    }
}

struct Counts {
    std::size_t triangles = 0;
    std::size_t vertices = 0;

    bool operator==(const Counts&) const = default;
};

Counts readOurs(const std::filesystem::path& path) {
    const Model model = must(readModel(path)).model;
    return {model.triangles.size(), model.vertices.size()};
}

Counts readTheirs(const std::filesystem::path& path) {
    tinyobj::ObjReaderConfig config;
    config.vertex_color = false;
    tinyobj::ObjReader reader;
    reader.ParseFromFile(path, config);
    using Key = std::array<int, 3>;
    const auto hash = [](const Key& key) noexcept {
        return (static_cast<std::size_t>(key[0]) * 31 + static_cast<std::size_t>(key[1])) * 31 +
               static_cast<std::size_t>(key[2]);
    };
    std::unordered_map<Key, std::uint32_t, decltype(hash)> known(reader.GetAttrib().vertices.size() / 3);
    std::vector<Key> vertices;
    std::vector<std::uint32_t> indices;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        indices.reserve(indices.size() + shape.mesh.indices.size());
        for (const tinyobj::index_t& corner : shape.mesh.indices) {
            const Key key{corner.vertex_index, corner.texcoord_index, corner.normal_index};
            const auto [entry, added] = known.try_emplace(key, static_cast<std::uint32_t>(vertices.size()));
            if (added) {
                vertices.push_back(key);
            }
            indices.push_back(entry->second);
        }
    }
    return {indices.size() / 3, vertices.size()};
}

struct Cost {
    Counts counts;
    double seconds = 0.0;   ///< Of processor time; both readers use one thread.
    double mebibytes = 0.0; ///< By which the peak exceeds what the process held before.
};

Cost costInChild(Counts (*reader)(const std::filesystem::path&), const std::filesystem::path& path) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return {};
    }
    Cost cost;
    const pid_t child = fork();
    if (child == 0) {
        const MemoryPeak peak;
        const std::clock_t start = std::clock();
        cost.counts = reader(path);
        cost.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        cost.mebibytes = peak.mebibytes();
        _exit(write(ends[1], &cost, sizeof cost) == sizeof cost ? 0 : 1);
    }
    close(ends[1]);
    const bool answered =
        child > 0 && read(ends[0], &cost, sizeof cost) == sizeof cost && waitpid(child, nullptr, 0) == child;
    close(ends[0]);
    return answered ? cost : Cost();
}

void readObj(benchmark::State& state) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder / "torus.obj";
    writeTorus(path);
    std::array<Cost, 2> totals; // Ours, then theirs.
    for ([[maybe_unused]] const auto iteration : state) {
        for (std::size_t i = 0; i < totals.size(); ++i) {
            const Cost cost = costInChild(i == 0 ? readOurs : readTheirs, path);
            if (cost.counts != Counts{2UL * side * side, 1UL * side * side}) {
                state.SkipWithError("a reader gave the wrong counts");
                return;
            }
            totals[i].seconds += cost.seconds / static_cast<double>(state.max_iterations);
            totals[i].mebibytes = std::max(totals[i].mebibytes, cost.mebibytes);
            if (i == 0) {
                state.SetIterationTime(cost.seconds);
            }
        }
    }
    state.counters = {{"file_MB", static_cast<double>(std::filesystem::file_size(path)) / 1e6},
                      {"ours_s", totals[0].seconds},
                      {"ours_MiB", totals[0].mebibytes},
                      {"tinyobj_s", totals[1].seconds},
                      {"tinyobj_MiB", totals[1].mebibytes},
                      {"times_as_fast", totals[1].seconds / totals[0].seconds},
                      {"share_of_memory", totals[0].mebibytes / totals[1].mebibytes}};
}

BENCHMARK(readObj)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace yardwright
