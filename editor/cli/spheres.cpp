#include "core/base/threads.h"
#include "core/spheres/cover.h"
#include "core/spheres/duty.h"
#include "core/spheres/fit.h"
#include "core/spheres/metrics.h"
#include "editor/cli/sphere_options.h"

namespace yardwright::cli {
namespace {

/// Adds a level's figures. Lengths become shares of the diagonal.
void addLevel(const LevelMetrics& metrics, const CoverReport& cover, double diagonal, double metresPerUnit,
              Json& levels, std::string& text) {
    const Vec3 shares = Vec3(metrics.worstGap, metrics.worstProtrusion, metrics.meanProtrusion) / diagonal;
    text +=
        fmt::format("{:5} {:8} {:10.3f} {:10.3f} {:17.3f} {:16.3f}  {:<8} {:21.4g}\n", levels.items.size(),
                    metrics.spheres, 100.0 * metrics.uncovered, 100.0 * shares[0], 100.0 * shares[1], 100.0 * shares[2],
                    cover.proven ? "proven" : "has gaps", metrics.worstProtrusion * metresPerUnit);
    Json& level = levels.items.emplace_back(Json::object());
    level.add("spheres", static_cast<double>(metrics.spheres));
    level.add("uncovered", metrics.uncovered);
    level.add("worst_gap", shares[0]);
    level.add("worst_protrusion", shares[1]);
    level.add("mean_protrusion", shares[2]);
    level.add("proven", cover.proven);
    level.add("below_floor", static_cast<double>(cover.belowFloor));
}

/// For a level below the root. The root itself holds all of the mesh, floor or no floor.
void warnOfLevel(const std::vector<LevelMetrics>& metrics, std::size_t level, std::size_t belowFloor,
                 const SphereOptions& options, const std::string& file, std::vector<Error>& warnings) {
    if (belowFloor > 0) {
        warnings.push_back(
            {fmt::format("level {} has {} reaching below the floor", level, counted(belowFloor, "sphere")), file});
    }
    constexpr double samplingError = 1.01;
    if (metrics[level].worstProtrusion > samplingError * metrics[0].worstProtrusion) {
        const double metres = options.output.metresPerUnit;
        warnings.push_back({fmt::format("level {} sticks out by {:.4g} m, further than the root's {:.4g} m{}", level,
                                        metres * metrics[level].worstProtrusion, metres * metrics[0].worstProtrusion,
                                        options.fit.keepAboveFloor ? "; fitting with a wider --floor-gap helps" : ""),
                            file});
    }
}

Result<Report> scoreOf(const MeshIndex& mesh, const SphereTree& tree, const std::string& file,
                       const SphereOptions& options, const Progress& progress) {
    const Result<std::vector<LevelMetrics>> metrics = measureTree(mesh, tree, progress);
    if (!metrics) {
        return failure(metrics);
    }
    Report report{.text = "Level  Spheres  Uncovered  Worst gap  Worst protrusion  Mean protrusion  Cover     Worst "
                          "protrusion (m)\n"};
    Json levels = Json::list();
    bool proven = true; // A gap on one level is a gap on all below it.
    for (std::size_t level = 0; level < metrics->size(); ++level) {
        Result<CoverReport> cover = proven || options.fit.keepAboveFloor
                                        ? checkCover(mesh, tree, level, options.fit, {progress.stop})
                                        : CoverReport{false};
        if (!cover) {
            return failure(cover);
        }
        proven = cover->proven = proven && cover->proven;
        addLevel((*metrics)[level], *cover, mesh.diagonal(), options.output.metresPerUnit, levels, report.text);
        if (level > 0) {
            warnOfLevel(*metrics, level, cover->belowFloor, options, file, report.warnings);
        }
    }
    const double diagonal = mesh.diagonal() * options.output.metresPerUnit;
    report.text += fmt::format(
        "In per cent unless marked: of the surface for uncovered, else of the box's diagonal of {:.6g} m.\n", diagonal);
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
    return scoreOf(mesh, *tree, request.output, options, progress).and_then([&](Report report) {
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
            return scoreOf(mesh, loaded.tree, typed.tree, options, progress).map([&](Report report) {
                addFrame(report, loaded.frame);
                report.text += fmt::format("Centres were taken {}{}.\n",
                                           loaded.frame == SphFrame::Centred ? "from the middle of the mesh's box"
                                                                             : "in the mesh's own coordinates",
                                           told                 ? ""
                                           : loaded.statesFrame ? ", as the file states"
                                                                : ", which covers the mesh best");
                report.warnings.insert(report.warnings.begin(), loaded.warnings.begin(), loaded.warnings.end());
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
