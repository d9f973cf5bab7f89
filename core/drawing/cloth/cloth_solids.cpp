#include "core/drawing/cloth/cloth_solids.h"

#include "core/cloth/stretch.h"
#include "core/drawing/cloth/cloth_mesh.h"
#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"
#include "core/drawing/spheres/sphere_paints.h"
#include "core/scene/cloth/cloth_outline.h"
#include "core/scene/cloth/drape_report.h"

namespace yardwright {
namespace {

constexpr Paint cordPaint = Paint::of(0xf3ead0);

/// Of radius 1. A tint gives its colour.
const MeshPointer& unitBall() {
    static const MeshPointer ball = [] {
        constexpr int rings = 10;
        std::vector<Vec2> outline;
        for (int ring = 0; ring <= rings; ++ring) {
            outline.emplace_back(-std::cos(pi * ring / rings), std::sin(pi * ring / rings));
        }
        MeshBuilder mesh({.surface = Surface::TwoSided});
        mesh.lathe(paints::white, Vec3::Zero(), Vec3::UnitZ(), outline);
        return mesh.finish();
    }();
    return ball;
}

void addBall(const PlacedCloth& placed, const Sphere& sphere, const Paint& paint, SolidDrawList& list) {
    list.add(unitBall(), Place(placed.place).translate(sphere.centre).scale(sphere.radius), paint.rgba());
}

/// 1, 2 or 5 times a power of ten, and at least a thousandth.
double scaleTopFor(double worst) {
    double top = 0.001;
    for (int step = 0; top < worst && step < 12; ++step) {
        top *= step % 3 == 1 ? 2.5 : 2.0;
    }
    return top;
}

/// So many lines each way, of which the first and the last are its edges.
void drawThreads(const PlacedCloth& placed, int lines, const Stroke::Style& style, SolidDrawList& list) {
    const Cloth& cloth = *placed.cloth;
    const auto at = [&](int column, int row) -> Vec3 { return placed.place * cloth.shape[cloth.indexOf(column, row)]; };
    for (int line = 0; line < lines; ++line) {
        const int row = line * (cloth.rows - 1) / (lines - 1);
        for (int column = 1; column < cloth.columns; ++column) {
            list.add(Line{at(column - 1, row), at(column, row)}, style);
        }
        const int column = line * (cloth.columns - 1) / (lines - 1);
        for (int next = 1; next < cloth.rows; ++next) {
            list.add(Line{at(column, next - 1), at(column, next)}, style);
        }
    }
}

void drawPins(const PlacedCloth& placed, SolidDrawList& list) {
    const Cloth& cloth = *placed.cloth;
    const double size = 0.006 * (cloth.length + cloth.width);
    const auto thickness = static_cast<float>(0.3 * size * placed.place.linear().col(0).norm());
    const Paint cord = list.studio() ? Paint::of(0xb98a3c) : cordPaint;
    for (const ClothPin& pin : cloth.pins) {
        const Vec3& held = cloth.shape[cloth.indexOf(pin.column, pin.row)];
        if (pin.cord) {
            list.add(Line{placed.place * held, placed.place * pin.anchor}, {cord.rgba(), thickness, 1.2F, 0.5F});
            addBall(placed, {held, 0.4 * size}, cord, list);
        } else {
            addBall(placed, {held, size}, paints::signalRed, list);
        }
    }
}

/// A studio has no ground of its own.
void drawGround(const PlacedCloth& placed, const OrbitCamera& camera, SolidDrawList& list) {
    constexpr int cells = 12;
    const double half = 0.5 * std::max(placed.cloth->length, placed.cloth->width);
    const Stroke::Style style{Paint::of(0x808a96).rgba(0.45F), 0.0F, 1.0F, 1.0F};
    // Lines are drawn a few pixels' worth nearer than they are, and would show through cloth that lies on them.
    constexpr double setBack = 5.0; // Pixels.
    const auto point = [&](double x, double y) -> Vec3 {
        return camera.eye() + (1.0 + setBack / camera.focalLength()) * (placed.place * Vec3(x, y, 0.0) - camera.eye());
    };
    for (int step = 0; step <= cells; ++step) {
        const double at = half * (2.0 * step / cells - 1.0);
        list.add(Line{point(at, -half), point(at, half)}, style);
        list.add(Line{point(-half, at), point(half, at)}, style);
    }
}

void drawSpheres(const Scene& scene, const PlacedCloth& placed, SolidDrawList& list) {
    bool pale = false;
    for (const Sphere& sphere : spheresUnder(scene, *placed.cloth, static_cast<std::size_t>(placed.cloth->level))) {
        const Paint paint = (pale = !pale) ? paints::paleSphere : paints::deepSphere;
        if (list.studio()) {
            list.addBall(placed.place * sphere.centre, sphere.radius * placed.place.linear().col(0).norm(),
                         paint.rgba(0.4F));
        } else {
            addBall(placed, sphere, paint, list);
        }
    }
}

} // namespace

const MeshPointer& ClothSolids::meshOf(const Cloth& cloth, bool moving, Entry& entry) const {
    if (!entry.mesh || entry.top != stretchTop_) {
        Mesh mesh = solidOf(cloth, moving ? quickCells : mostClothPoints);
        for (std::size_t point = 0; point < mesh.vertices.size() && stretchTop_ > 0.0; ++point) {
            const Eigen::Vector4<std::uint8_t> colour =
                (255.0F * heatColour(entry.stretch[point] / stretchTop_)).cast<std::uint8_t>();
            mesh.vertices[point].paint = {colour[0], colour[1], colour[2], 0};
        }
        entry.mesh = std::make_shared<const Mesh>(std::move(mesh));
        entry.top = stretchTop_;
    }
    return entry.mesh;
}

void ClothSolids::draw(const Scene& scene, const std::vector<PlacedCloth>& cloths, const ClothLook& look,
                       const OrbitCamera& camera, const Selection& selection, SolidDrawList& list) {
    auto known = std::exchange(entries_, {});
    std::vector<const PlacedCloth*> seen;
    stretchTop_ = 0.0;
    for (const PlacedCloth& placed : cloths) {
        auto old = known.extract(placed.cloth);
        Entry& entry = entries_[placed.cloth] = old ? std::move(old.mapped()) : Entry{boundsOf(placed.cloth->shape)};
        const Box3 box = entry.bounds.transformed(placed.place);
        constexpr double leastPixels = 6.0;
        if (!camera.sees(grown(box, box.sizes().z())) ||
            box.diagonal().norm() * camera.focalLength() < leastPixels * box.exteriorDistance(camera.eye())) {
            continue;
        }
        seen.push_back(&placed);
        if (look.stretch && placed.cloth->id != look.spheresOf) {
            entry.stretch =
                entry.stretch.empty() ? stretchAtPoints(*placed.cloth, placed.cloth->shape) : std::move(entry.stretch);
            stretchTop_ = std::max(stretchTop_, scaleTopFor(std::ranges::max(entry.stretch)));
        }
    }
    for (const PlacedCloth* placed : seen) {
        const Cloth& cloth = *placed->cloth;
        if (cloth.id == look.spheresOf) {
            constexpr int netLines = 33;
            drawSpheres(scene, *placed, list);
            drawThreads(*placed, netLines, {Paint::of(0xe0641e).rgba(), 0.0F, 1.2F, 1.0F}, list);
        } else {
            list.add(meshOf(cloth, look.moving.contains(cloth.id), entries_.at(placed->cloth)), placed->place,
                     Rgba::Zero());
        }
        // A tint would hide its material and its stretch.
        if (involves(selection, cloth.id)) {
            drawThreads(*placed, 2, {paints::selected.rgba(), 0.0F, 3.0F, 1.0F}, list);
        }
        drawPins(*placed, list);
        if (list.studio() && cloth.ground) {
            drawGround(*placed, camera, list);
        }
    }
}

} // namespace yardwright
