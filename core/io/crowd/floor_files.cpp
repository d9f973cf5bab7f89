#include "core/io/crowd/floor_files.h"

#include "core/base/text.h"
#include "core/crowd/limits.h"
#include "core/io/catalogue.h"
#include "core/io/crowd/floor_plan.h"
#include "core/io/refusal.h"
#include "core/scene/crowd_shapes.h"
#include "core/scene/edits/names.h"

namespace yardwright {
namespace {

/// Metres between a new storey and the highest so far.
constexpr double storeyHeight = 4.0;

/// Metres. Floors that are no wider hold nobody, so their unit must be wrong.
constexpr double narrowestPlan = 0.5;

template <typename Visit>
void forEachList(FloorPlan& plan, Scene& scene, Visit visit) {
    visit(plan.floors, scene.floors, translated("Floor 1"));
    visit(plan.obstacles, scene.obstacles, translated("Obstacle 1"));
    visit(plan.walls, scene.walls, translated("Wall 1"));
    visit(plan.exits, scene.exits, translated("Exit 1"));
    visit(plan.sources, scene.sources, translated("Source 1"));
    visit(plan.countingLines, scene.countingLines, translated("Line 1"));
    visit(plan.countingAreas, scene.countingAreas, translated("Area 1"));
}

/// A wrong unit is the commonest fault of a plan, and shows in its size.
void checkSize(FloorPlan& plan, const ImportOptions& options, const std::string& file) {
    Box2 box;
    for (const crowd::Floor& floor : plan.floors) {
        box.extend(boxOf(floor.shape));
    }
    if (box.isEmpty()) {
        return;
    }
    const double size = box.sizes().maxCoeff();
    const std::string doubt =
        translated("with {:.4g} m to its unit, its floors are {:.5g} m across", plan.metresInUnit, size);
    if (size < narrowestPlan) {
        refuse(0, "{}; name its unit, or if it is in degrees, project it to metres", doubt);
    }
    if (size > crowd::widestSite) {
        refuse(0, "{}, and the limit is {} m; if that is not its size, name its unit", doubt, crowd::widestSite);
    }
    const bool vast = std::ranges::any_of(
        plan.floors, [](const auto& floor) { return areaOf(floor.shape) > crowd::largestFloorArea; });
    if (!options.unit && (vast || (plan.metresInUnit < 1.0 && size < 5.0))) {
        plan.warnings.push_back({translated("{}; if they are not, name its unit", doubt), file});
    }
}

Id addStorey(Scene& scene, Namer& namer) {
    crowd::Storey storey{scene.newId(),
                         namer.like(scene.storeys.empty() ? translatedAs("storey", "Ground") : translated("Storey 2"))};
    for (const auto& each : scene.storeys) {
        storey.level = std::max(storey.level, each->level + storeyHeight);
    }
    orRefuse(validateFields(storey));
    scene.storeys.put(storey);
    return storey.id;
}

using PlanReader = FloorPlan (*)(const std::filesystem::path&, const ImportOptions&, const Progress&);

Result<LoadedScene> addPlan(Scene scene, Id storey, PlanReader read, const std::filesystem::path& path,
                            const ImportOptions& options, const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<LoadedScene> {
        if (options.up) {
            return fail("an up axis is for mesh files; a floor plan is flat");
        }
        if (storey != Id::None && !scene.storeys.find(storey)) {
            return fail("the storey that it was to go on has been deleted");
        }
        FloorPlan plan = read(path, options, progress);
        checkSize(plan, options, path.string());
        Namer namer(scene);
        storey = storey == Id::None ? addStorey(scene, namer) : storey;
        std::size_t corners = 0;
        forEachList(plan, scene, [&](auto& objects, auto& table, std::string name) {
            for (auto& object : objects) {
                object.id = scene.newId();
                object.name = name = namer.like(name);
                object.storey = storey;
                if ((corners += pointSlots(object).size()) > crowd::mostCorners) {
                    refuse(0, "its shapes have more corners than the limit of {}", crowd::mostCorners);
                }
                table.put(std::move(object));
            }
        });
        if (corners == 0) {
            return fail("there is nothing that can be used on the layers that have a role{}",
                        plan.warnings.empty() ? "" : "; " + plan.warnings.front().cause);
        }
        advanceOrRefuse(progress, 1.0);
        return LoadedScene{std::move(scene), std::move(plan.warnings)};
    });
}

} // namespace

const std::vector<Choice>& layerRoleChoices() {
    static const std::vector<Choice> choices{
        {"ignore", translated("Leave out")},    {"floor", translated("Floors")},
        {"obstacle", translated("Obstacles")},  {"wall", translated("Walls")},
        {"exit", translated("Exits")},          {"source", translated("Sources")},
        {"line", translated("Counting lines")}, {"area", translated("Counting areas")}};
    return choices;
}

Result<LoadedScene> addFloorPlan(const Scene& scene, Id storey, const std::filesystem::path& path,
                                 const ImportOptions& options, const Progress& progress) {
    return addPlan(scene, storey, lowerCase(path.extension()) == ".dxf" ? readDxfPlan : readWktPlan, path, options,
                   progress);
}

Result<LoadedScene> importWkt(const std::filesystem::path& path, const ImportOptions& options,
                              const Progress& progress) {
    return addPlan(emptyScene(), Id::None, readWktPlan, path, options, progress);
}

Result<LoadedScene> importDxf(const std::filesystem::path& path, const ImportOptions& options,
                              const Progress& progress) {
    return addPlan(emptyScene(), Id::None, readDxfPlan, path, options, progress);
}

} // namespace yardwright
