// Cuts a sheet to fit its host, and ties it down.
#include "core/scene/cloth/cloth_host.h"
#include "core/scene/cloth/draping.h"
#include "core/trains/footprint.h"
#include "core/trains/wagon_body.h"

namespace yardwright {
namespace {

/// Along a sheet. The solver works on 64 columns at a time, so a few more would cost as much as twice as many.
constexpr double usualColumns = 64.0;

/// Metres between points. A coarser tarpaulin stands too far off its wagon for the loading gauge.
constexpr double coarsestOnWagon = 0.14;

/// Metres above the rails of the hooks on a wagon's frame.
constexpr double hookLevel = 0.8;

Box3 boundsOf(const Scene& scene, const std::vector<HostedMesh>& meshes) {
    Box3 box;
    for (const auto& [id, place] : meshes) {
        const MeshAsset& mesh = scene.meshes.at(id);
        for (const Vec3& position : mesh.hasTriangles() ? mesh.model->shape.positions : std::vector<Vec3>()) {
            box.extend(place * position);
        }
    }
    return box;
}

/// Round the host's meshes, or else its body. An open wagon is covered whole, or the sheet would slip in.
Box3 coveredOf(const Scene& scene, Id host) {
    Box3 box = boundsOf(scene, meshesOn(scene, host));
    const std::vector<Box3> parts = boxesOn(scene, host);
    if (box.isEmpty() || parts.size() > 1) {
        for (const Box3& part : parts) {
            box.extend(part);
        }
    }
    return box.isEmpty() ? Box3(Vec3(-1.0, -1.0, 0.0), Vec3(1.0, 1.0, 2.0)) : box;
}

/// Rounded up to two figures, within what a cloth can be.
double tidy(double size) {
    size = std::clamp(size, 0.01, 500.0);
    const double scale = std::pow(10.0, 1.0 - std::floor(std::log10(size)));
    return std::ceil(size * scale - 1e-9) / scale;
}

/// Over what is covered, and down to a little above the hooks, so that the cords can draw it tight.
Vec2 tarpaulinSize(const VehicleType& type, const Box3& covered) {
    constexpr double leastSkirt = 0.5;
    const double eaves = type.body == BodyStyle::Open ? wallTopsOf(type).side : deckOf(type);
    const double rise = std::max(covered.max().z() - eaves, 0.0);
    const double slope = std::hypot(rise, std::max(type.width - covered.sizes().y(), 0.0) / 2.0);
    const double overhang = eaves > covered.min().z() + 0.3 ? leastSkirt : 0.0;
    return covered.sizes().head<2>() + 2.0 * (0.85 * Vec2(rise, slope).array() + overhang).max(leastSkirt).matrix();
}

/// The places of cords along one edge, corners included, about so many metres apart.
std::vector<int> eyelets(int points, double length, double pitch) {
    const int gaps = std::clamp(static_cast<int>(std::lround(length / pitch)), 1, points - 1);
    std::vector<int> places;
    for (int gap = 0; gap <= gaps; ++gap) {
        places.push_back(static_cast<int>(std::lround(static_cast<double>(gap) * (points - 1) / gaps)));
    }
    return places;
}

/// On a ring round the foot of what is covered.
Vec3 pegFor(const Vec2& eyelet, const Box3& covered) {
    const Vec2 spread = Vec2::Constant(0.3 * covered.sizes().z());
    const Box2 ring(covered.min().head<2>() - spread, covered.max().head<2>() + spread);
    Vec2 peg = eyelet.cwiseMax(ring.min()).cwiseMin(ring.max());
    if (ring.contains(eyelet)) {
        const Vec2 nearest = (eyelet.array() < ring.center().array()).select(ring.min(), ring.max());
        Eigen::Index axis = 0;
        (nearest - eyelet).cwiseAbs().minCoeff(&axis);
        peg[axis] = nearest[axis];
    }
    return {peg.x(), peg.y(), 0.0};
}

/// On the wagon's side, or before the end of what is covered. The spare cloth of a corner is folded across that end,
/// as on a parcel, where it cannot stand out of the loading gauge.
Vec3 hookFor(const Vec2& eyelet, const Box3& covered, const VehicleType& type) {
    const Vec2 frame(type.length / 2.0 - couplerLength, type.width / 2.0);
    const Vec2 offset = eyelet - covered.center().head<2>();
    const Vec2 half = covered.sizes().head<2>() / 2.0;
    const Vec2 beyond = (offset.cwiseAbs() - half).cwiseMax(0.0);
    if (beyond.x() == 0.0) {
        // From above a flat wagon's deck, a cord to a lower hook would cut through its edge.
        const double level = type.body == BodyStyle::ContainerFlat ? deckOf(type) : hookLevel;
        return {std::clamp(eyelet.x(), -frame.x(), frame.x()), std::copysign(frame.y(), offset.y()), level};
    }
    const Vec2 out(half.x() + std::min(beyond.x(), 0.3 * covered.sizes().z()),
                   std::max(std::min(std::abs(offset.y()), half.y()) - beyond.minCoeff(), 0.0));
    const Vec2 hook =
        (covered.center().head<2>() + out.cwiseProduct(offset.cwiseSign())).cwiseMax(-frame).cwiseMin(frame);
    return {hook.x(), hook.y(), std::abs(hook.x()) < frame.x() ? deckOf(type) : hookLevel};
}

} // namespace

Cloth clothFor(const Scene& scene, Id host) {
    const Box3 box = coveredOf(scene, host);
    const auto vehicle = scene.vehicles.find(host);
    Vec2 size = box.sizes().head<2>().array() + 1.5 * box.sizes().z();
    if (vehicle) {
        size = tarpaulinSize(vehicle->type, box);
    }
    const auto millimetres = [](double metres) { return std::round(metres * 1000.0) / 1000.0 + 0.0; };
    Cloth cloth{.name = vehicle ? translated("Tarpaulin") : translated("Sheet"),
                .host = host,
                .length = tidy(std::max(size.x(), size.y() / 8.0)),
                .width = tidy(std::max(size.y(), size.x() / 8.0)),
                .along = millimetres(box.center().x()),
                .across = millimetres(box.center().y()),
                .damping = 1.5};
    const bool fine = cloth.length > 2.0 * cloth.width || (vehicle && cloth.length > usualColumns * coarsestOnWagon);
    const double cell = std::max(cloth.length / (fine ? 2.0 : 1.0), cloth.width / 2.0) / usualColumns;
    cloth.columns = static_cast<int>(std::lround(cloth.length / cell));
    cloth.rows = static_cast<int>(std::lround(cloth.width / cell));
    cloth.drop = std::min(millimetres(2.0 * cell), cloth.drop);
    cloth.margin = std::min(millimetres(cell) / 10.0, cloth.margin);
    return cloth;
}

Cloth tiedDown(const Scene& scene, Cloth cloth) {
    std::erase_if(cloth.pins, [](const ClothPin& pin) { return pin.cord; });
    const Box3 covered = coveredOf(scene, cloth.host);
    const auto vehicle = scene.vehicles.find(cloth.host);
    if (vehicle) {
        cloth.shape.clear(); // A corner that already hangs over the side could not be drawn back onto the deck.
    }
    const std::vector<Vec3> flat = flatShape(cloth, 0.0);
    const auto tie = [&](int column, int row) {
        const auto held = [&](const ClothPin& pin) { return pin.column == column && pin.row == row; };
        if (std::ranges::none_of(cloth.pins, held)) {
            const Vec2 eyelet = flat[cloth.indexOf(column, row)].head<2>();
            const Vec3 anchor = vehicle ? hookFor(eyelet, covered, vehicle->type) : pegFor(eyelet, covered);
            cloth.pins.push_back({column, row, (anchor * 1000.0).array().round() / 1000.0 + 0.0, true});
        }
    };
    const double pitch = std::min(cloth.length, cloth.width) / 8.0;
    for (const int column : eyelets(cloth.columns, cloth.length, pitch)) {
        tie(column, 0);
        tie(column, cloth.rows - 1);
    }
    for (const int row : eyelets(cloth.rows, cloth.width, pitch)) {
        tie(0, row);
        tie(cloth.columns - 1, row);
    }
    return cloth;
}

} // namespace yardwright
