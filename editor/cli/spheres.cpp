#include "core/base/threads.h"
#include "core/spheres/cover.h"
#include "core/spheres/duty.h"
#include "core/spheres/fit.h"
#include "core/spheres/metrics.h"
#include "editor/cli/sphere_options.h"

namespace yardwright::cli {
namespace {

/// Adds a level's figures. Lengths become shares of the diagonal.
void addLevel(const LevelMetrics& metrics, bool proven, double diagonal, Json& levels, std::string& text) {
    const Vec3 shares = Vec3(metrics.worstGap, metrics.worstProtrusion, metrics.meanProtrusion) / diagonal;
    text += fmt::format("{:5} {:8} {:10.3f} {:10.3f} {:17.3f} {:16.3f}  {}\n", levels.items.size(), metrics.spheres,
                        100.0 * metrics.uncovered, 100.0 * shares[0], 100.0 * shares[1], 100.0 * shares[2],
                        proven ? "proven" : "has gaps");
    Json& level = levels.items.emplace_back(Json::object());
    level.add("spheres", static_cast<double>(metrics.spheres));
    level.add("uncovered", metrics.uncovered);
    level.add("worst_gap", shares[0]);
    level.add("worst_protrusion", shares[1]);
    level.add("mean_protrusion", shares[2]);
    level.add("proven", proven);
}

Result<Report> scoreOf(const MeshIndex& mesh, const SphereTree& tree, const SphereOptions& options,
                       const Progress& progress) {
    const Result<std::vector<LevelMetrics>> metrics = measureTree(mesh, tree, progress);
    if (!metrics) {
        return failure(metrics);
    }
    Report report{.text = "Level  Spheres  Uncovered  Worst gap  Worst protrusion  Mean protrusion  Cover\n"};
    Json levels = Json::list();
    bool proven = true; // A gap on one level is a gap on all below it.
    for (std::size_t level = 0; level < metrics->size(); ++level) {
        const Result<CoverReport> cover =
            proven ? checkCover(mesh, tree, level, options.fit, {progress.stop}) : CoverReport{false};
        if (!cover) {
            return failure(cover);
        }
        proven = cover->proven;
        addLevel((*metrics)[level], proven, mesh.diagonal(), levels, report.text);
    }
    const double diagonal = mesh.diagonal() * options.output.metresPerUnit;
    report.text +=
        fmt::format("In per cent: of the surface for uncovered, else of the box's diagonal of {:.6g} m.\n", diagonal);
    report.json.add("levels", std::move(levels));
    report.json.add("diagonal", diagonal);
    return report;
}

void addFrame(Report& report, SphFrame frame) {
    report.json.add("frame", std::string(frame == SphFrame::Centred ? "centred" : "mesh"));
}

Result<Report> fit(const MeshIndex& mesh, const Request& request, const SphereOptions& options,
                   const Progress& progress) {
    const Result<SphereTree> tree = fitSpheres(mesh, options.fit, {.progress = progress, .threads = options.threads});
    if (!tree) {
        return tl::unexpected(Error{tree.error().cause, request.input});
    }
    // The file comes last, so that a run that fails leaves an old one as it was.
    return scoreOf(mesh, *tree, options, progress).and_then([&](Report report) {
        addFrame(report, options.output.frame);
        report.json.add("files",
                        listJson(std::array{request.output}, [](const std::string& file) { return Json::of(file); }));
        report.text += fmt::format("Wrote {}\n", request.output);
        return writeSphereTree(request.output, *tree, mesh.mesh(), options.output).map([&] {
            return std::move(report);
        });
    });
}

Result<Report> inspect(const MeshIndex& mesh, const Request& request, const SphereOptions& options,
                       const Progress& progress) {
    const SphereRequest& typed = request.spheres;
    const bool told = typed.centred || typed.notCentred;
    return readSphereTree(typed.tree, mesh, told ? std::optional(options.output.frame) : std::nullopt)
        .and_then([&](const LoadedTree& loaded) {
            return scoreOf(mesh, loaded.tree, options, progress).map([&](Report report) {
                addFrame(report, loaded.frame);
                report.text += fmt::format("Centres were taken {}{}.\n",
                                           loaded.frame == SphFrame::Centred ? "from the middle of the mesh's box"
                                                                             : "in the mesh's own coordinates",
                                           told ? "" : ", which covers the mesh best");
                report.warnings = loaded.warnings;
                return report;
            });
        });
}

/// What both commands do before and after their own work.
Result<Report> withIndex(const LoadedMesh& loaded, const Request& request, const Progress& progress,
                         decltype(fit) work) {
    if (!loaded.mesh.hasTriangles()) {
        return tl::unexpected(Error{"there are no faces for spheres to cover", request.input});
    }
    const Result<SphereOptions> options = sphereOptionsOf(request, loaded.mesh);
    if (!options) {
        return failure(options);
    }
    Result<Report> report;
    withThreads(options->threads, [&] {
        const MeshIndex mesh(loaded.mesh.model->shape);
        const Result<void> fittable = checkFittable(mesh);
        report = fittable ? work(mesh, request, *options, progress)
                          : tl::unexpected(Error{fittable.error().cause, request.input});
    });
    if (report && options->needsUnit && loaded.unitDoubt) {
        report->warnings.push_back(*loaded.unitDoubt);
    }
    return report;
}

} // namespace

Result<Report> fitCommand(const LoadedMesh& loaded, const Request& request, const Progress& progress) {
    return withIndex(loaded, request, progress, fit);
}

Result<Report> inspectCommand(const LoadedMesh& loaded, const Request& request, const Progress& progress) {
    return withIndex(loaded, request, progress, inspect);
}

} // namespace yardwright::cli
