#include "core/drawing/spheres/lengths.h"

#include "core/drawing/chart.h"

namespace yardwright {

Lengths::Lengths(const MeshAsset& mesh) : metresPerUnit_(metresPer(mesh.unit)) {
    if (!mesh.model || mesh.model->bounds.isEmpty()) {
        return;
    }
    const double metres = mesh.model->bounds.diagonal().norm() * metresPerUnit_;
    if (metres < 0.02) {
        metresPerShown_ = 1e-6;
        symbol_ = "µm";
        unit_ = Unit::None;
    } else if (metres < 5.0) {
        metresPerShown_ = 1e-3;
        symbol_ = "mm";
        unit_ = Unit::Millimetres;
    }
}

std::string Lengths::text(double length) const {
    const double metres = length * metresPerUnit_;
    if (metres == 0.0 || std::abs(shown(length)) >= 0.01) {
        return fmt::format("{} {}", threeDigits(shown(length)), symbol_);
    }
    return std::abs(metres) >= 1e-5 ? threeDigits(metres * 1e3) + " mm" : threeDigits(metres * 1e6) + " µm";
}

FieldInfo Lengths::field(FieldInfo info) const {
    info.unit = unit_;
    info.range = {toField(info.range.least), toField(info.range.most)};
    if (unit_ == Unit::None) {
        info.label += " (µm)";
    }
    return info;
}

double Lengths::toField(double length) const {
    return unit_ == Unit::None ? shown(length) : length * metresPerUnit_;
}

} // namespace yardwright
