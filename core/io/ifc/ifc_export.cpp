#include "core/io/ifc/ifc_export.h"

#include "core/io/export_files.h"
#include "core/io/ifc/layouts.h"
#include "core/io/refusal.h"

namespace yardwright {
namespace ifc {
namespace {

/// The scene's tracks, and its slip roads as if they were tracks.
std::vector<Track> alignmentsOf(const Scene& scene) {
    std::vector<Track> tracks;
    for (const auto& track : scene.tracks) {
        tracks.push_back(*track);
    }
    for (const auto& diamond : scene.diamonds) {
        const Track& first = scene.tracks.at(diamond->first);
        const Track& second = scene.tracks.at(diamond->second);
        int number = 0;
        for (const SlipRoad& road : slipRoadsOf(*diamond, first, second)) {
            tracks.push_back({diamond->id, fmt::format("{}, slip road {}", diamond->name, ++number), road.plan,
                              Profile({{0.0, first.profile.levelAt(road.from.distance)},
                                       {road.plan.length(), second.profile.levelAt(road.to.distance)}})});
        }
    }
    return tracks;
}

std::string keyOf(const Track& track) {
    const Vec2 start = track.plan.poseAt(0.0).point;
    return fmt::format("{} {} {} {}", fmt::underlying(track.id), start.x(), start.y(), track.name);
}

class ModelWriter {
public:
    ModelWriter(StepFile& file, const Scene& scene, const std::string& title) : file_(file) {
        const std::string origin = file.add("IFCAXIS2PLACEMENT3D({},$,$)", file.add("IFCCARTESIANPOINT((0.,0.,0.))"));
        placement_ = file.add("IFCLOCALPLACEMENT($,{})", origin);
        const std::string context = file.add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-05,{},$)", origin);
        axes_ = file.add("IFCGEOMETRICREPRESENTATIONSUBCONTEXT('Axis','Model',*,*,*,*,{},$,.MODEL_VIEW.,$)", context);
        const std::string metre = file.add("IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.)");
        const std::string units =
            file.add("IFCUNITASSIGNMENT(({},{}))", metre, file.add("IFCSIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)"));
        const auto optional = [](const std::string& text) { return text.empty() ? "$" : label(text); };
        file.seedIds(title + keyOf(**scene.tracks.begin()));
        project_ = file.add("IFCPROJECT({},$,{},{},$,$,$,({}),{})", file.newId(), label(title),
                            scene.attribution.empty() ? "$" : stringOf(scene.attribution), context, units);
        railway_ = file.add("IFCRAILWAY({},$,{},$,$,{},$,$,$,$)", file.newId(), label(title), placement_);
        lastIds_ = {file.newId(), file.newId()};
        if (const CoordinateSystem& system = scene.coordinateSystem; !system.epsgCode.empty()) {
            // The model's coordinates are the map's already.
            const std::string map = file.add("IFCPROJECTEDCRS({},{},$,{},$,$,{})", label("EPSG:" + system.epsgCode),
                                             optional(system.name), optional(system.verticalDatum), metre);
            file.add("IFCMAPCONVERSION({},{},0.,0.,0.,1.,0.,1.)", context, map);
        }
    }

    void add(const Track& track) {
        file_.seedIds(keyOf(track));
        const std::string id = file_.newId();
        const Layout horizontal = horizontalOf(file_, track.plan);
        const Layout vertical = verticalOf(file_, track.profile);
        const std::string plan = file_.add("IFCCOMPOSITECURVE({},.F.)", listOf(horizontal.curves));
        const std::string axis = file_.add("IFCGRADIENTCURVE({},.F.,{},$)", listOf(vertical.curves), plan);
        const std::vector<std::string> shapes{
            file_.add("IFCSHAPEREPRESENTATION({},'FootPrint','Curve2D',({}))", axes_, plan),
            file_.add("IFCSHAPEREPRESENTATION({},'Axis','Curve3D',({}))", axes_, axis)};
        const std::string alignment = file_.add("IFCALIGNMENT({},$,{},$,$,{},{},$)", id, label(track.name), placement_,
                                                file_.add("IFCPRODUCTDEFINITIONSHAPE($,$,{})", listOf(shapes)));
        std::vector<std::string> layouts{addLayout("HORIZONTAL", horizontal), addLayout("VERTICAL", vertical)};
        if (!track.cant.empty()) {
            constexpr double railHead = 0.065; // Cant is measured between the middles of the rails.
            layouts.push_back(addLayout("CANT", cantOf(file_, track), "," + real(track.gauge + railHead)));
        }
        nest(alignment, layouts);
        std::vector<std::string> referents{addStation(plan, track, {})};
        for (const ChainageJump& jump : track.chainageJumps) {
            referents.push_back(addStation(plan, track, jump));
        }
        nest(alignment, referents);
        alignments_.push_back(alignment);
    }

    void finish() {
        file_.add("IFCRELREFERENCEDINSPATIALSTRUCTURE({},$,$,$,{},{})", lastIds_[0], listOf(alignments_), railway_);
        alignments_.push_back(railway_);
        file_.add("IFCRELAGGREGATES({},$,$,$,{},{})", lastIds_[1], project_, listOf(alignments_));
    }

private:
    void nest(const std::string& whole, const std::vector<std::string>& parts) {
        file_.add("IFCRELNESTS({},$,$,$,{},{})", file_.newId(), whole, listOf(parts));
    }

    std::string addLayout(std::string_view kind, const Layout& layout, const std::string& more = {}) {
        std::string whole = file_.add("IFCALIGNMENT{}({},$,$,$,$,$,${})", kind, file_.newId(), more);
        std::vector<std::string> segments;
        for (const std::string& parameters : layout.parameters) {
            segments.push_back(file_.add("IFCALIGNMENTSEGMENT({},$,$,$,$,$,$,{})", file_.newId(), parameters));
        }
        nest(whole, segments);
        return whole;
    }

    /// The chainage at the track's start, or on both sides of a jump.
    std::string addStation(const std::string& plan, const Track& track, const ChainageJump& jump) {
        const double ahead = chainageAt(track, jump.distance);
        const std::string point =
            file_.add("IFCPOINTBYDISTANCEEXPRESSION(IFCLENGTHMEASURE({}),$,$,$,{})", real(jump.distance), plan);
        const std::string place =
            file_.add("IFCLINEARPLACEMENT($,{},$)", file_.add("IFCAXIS2PLACEMENTLINEAR({},$,$)", point));
        std::string referent =
            file_.add("IFCREFERENT({},$,{},$,$,{},$,.STATION.)", file_.newId(), label(formatChainage(ahead)), place);
        const auto value = [this](std::string_view name, double chainage) {
            return file_.add("IFCPROPERTYSINGLEVALUE('{}',$,IFCLENGTHMEASURE({}),$)", name, real(chainage));
        };
        std::vector<std::string> values{value("Station", ahead)};
        if (jump.jump != 0.0) {
            values.push_back(value("IncomingStation", ahead - jump.jump));
        }
        const std::string set = file_.add("IFCPROPERTYSET({},$,'Pset_Stationing',$,{})", file_.newId(), listOf(values));
        file_.add("IFCRELDEFINESBYPROPERTIES({},$,$,$,({}),{})", file_.newId(), referent, set);
        return referent;
    }

    StepFile& file_;
    std::string placement_;
    std::string axes_;
    std::string project_;
    std::string railway_;
    std::array<std::string, 2> lastIds_;
    std::vector<std::string> alignments_;
};

} // namespace
} // namespace ifc

Result<ExportedFiles> exportIfc(const Scene& scene, const std::filesystem::path& path, const ExportOptions& /*options*/,
                                const Progress& progress) {
    const TitleBlock& block = scene.titleBlock;
    ifc::StepFile file;
    ifc::ModelWriter model(file, scene, block.project.empty() ? path.stem().string() : block.project);
    const std::vector<Track> tracks = ifc::alignmentsOf(scene);
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        advanceOrRefuse(progress, static_cast<double>(i) / static_cast<double>(tracks.size()));
        model.add(tracks[i]);
    }
    model.finish();
    std::vector<std::string> warnings;
    if (!scene.turnouts.empty() || !scene.vehicles.empty()) {
        warnings.emplace_back(
            translated("the file holds each track's alignment; turnouts, equipment and vehicles are left out"));
    }
    return writeExport(scene, {{path, file.text(path.filename().string(), block.drawnBy, block.organisation)}},
                       warnings);
}

} // namespace yardwright
