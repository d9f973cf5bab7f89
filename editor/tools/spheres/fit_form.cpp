#include "editor/tools/spheres/fit_form.h"

#include "core/drawing/spheres/lengths.h"
#include "core/spheres/duty.h"

namespace yardwright {

double floorGapOf(const FitOptions& options, const MeshAsset& mesh) {
    return floorGapOf(options, mesh.hasTriangles() ? mesh.model->bounds.diagonal().norm() : 0.0);
}

void FitForm::follow(const std::shared_ptr<const MeshAsset>& mesh, const std::shared_ptr<const SphereFit>& fit) {
    const MeshAsset before = std::exchange(mesh_, mesh ? *mesh : MeshAsset{});
    const bool anotherMesh = before.id != mesh_.id || before.model != mesh_.model;
    const bool anotherFit = std::exchange(fit_, fit ? fit->id : Id::None) != fit_;
    if (fit && (anotherFit || anotherMesh)) {
        entered_ = fit->options;
    } else if (anotherMesh) {
        entered_.protrusion = entered_.padding = entered_.floorGap = 0.0;
        entered_.keepAboveFloor = false;
    }
    if (!entered_.keepAboveFloor) {
        entered_.up = mesh_.up;
        suggestFloor(entered_);
    }
    suggestProtrusion(entered_);
}

void FitForm::suggestFloor(FitOptions& options) const {
    options.floorLevel = mesh_.hasTriangles() ? mesh_.model->bounds.min().dot(directionOf(options.up)) : 0.0;
}

void FitForm::suggestProtrusion(FitOptions& options) const {
    if (options.protrusion <= options.padding && mesh_.hasTriangles()) {
        const double usual = 0.03 * mesh_.model->bounds.diagonal().norm();
        const double decade = std::pow(10.0, std::floor(std::log10(usual)));
        options.protrusion = options.padding + (usual > 0.0 ? decade * std::round(usual / decade) : 0.0);
    }
}

FitOptions FitForm::effective(FitOptions entered) {
    if (entered.method == FitMethod::Octree) {
        entered.layout = FitLayout::Tree;
        entered.branch = 8;
        entered.keepAboveFloor = false;
    }
    return entered;
}

Property FitForm::row(std::string_view key) {
    const Field<FitOptions>& field = fieldOf<FitOptions>(key);
    const bool isLength = std::holds_alternative<double>(field.get(entered_)) && !field.info.whole;
    const Lengths lengths(mesh_);
    Property property{field.info, field.get(entered_)};
    if (isLength) {
        property = {lengths.field(field.info), lengths.toField(std::get<double>(property.value))};
    }
    const bool isGap = key == "floor_gap";
    if (isGap) {
        property.value = lengths.toField(floorGapOf(entered_, mesh_));
        property.info.help = translated("What lies closer than this to the floor may stay uncovered");
    }
    property.set = [this, &field, isLength, isGap, lengths](const FieldValue& value) -> Result<void> {
        if (isGap && std::get<double>(value) <= 0.0) {
            return fail("the floor gap must be more than 0, as a sphere touches the floor at one point only");
        }
        FitOptions next = entered_;
        field.set(next, isLength ? FieldValue(lengths.fromField(std::get<double>(value))) : value);
        if (next.up != entered_.up) {
            suggestFloor(next);
        }
        if (next.protrusion == entered_.protrusion) {
            suggestProtrusion(next);
        }
        return validate(effective(next)).map([&] { entered_ = next; });
    };
    return property;
}

PropertySheet FitForm::sheet() {
    PropertySheet sheet;
    const FitOptions now = options();
    const bool tight = now.method == FitMethod::Tight;
    const auto add = [&](std::string_view key, bool matters) {
        if (matters && mesh_.hasTriangles()) {
            sheet.properties.push_back(row(key));
        }
    };
    add("method", true);
    add("layout", tight);
    add("branch", tight && now.layout == FitLayout::Tree);
    add("depth", now.layout == FitLayout::Tree);
    add("count", now.layout == FitLayout::Flat);
    add("protrusion", now.layout == FitLayout::Tolerance);
    add("padding", true);
    add("seed", tight);
    add("solid", true);
    add("keep_above_floor", tight);
    for (const char* key : {"up", "floor_level", "floor_gap"}) {
        add(key, now.keepAboveFloor);
    }
    sheet.title = mesh_.hasTriangles() ? "" : translated("No mesh to fit");
    return sheet;
}

} // namespace yardwright
