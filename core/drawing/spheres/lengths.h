#pragma once

#include "core/base/fields.h"
#include "core/scene/meshes.h"

namespace yardwright {

/// Shows lengths that are in a mesh's own unit to people: in metres, millimetres or micrometres, as suits its size.
class Lengths {
public:
    Lengths() = default;
    explicit Lengths(const MeshAsset& mesh);

    [[nodiscard]] std::string_view symbol() const { return symbol_; }

    /// As a number of what `symbol` stands for.
    [[nodiscard]] double shown(double length) const { return length * metresPerUnit_ / metresPerShown_; }

    /// To three digits and with its symbol, in a smaller unit if it would otherwise look like nothing.
    [[nodiscard]] std::string text(double length) const;

    /// Describes a control for a length, whose values `toField` and `fromField` convert.
    [[nodiscard]] FieldInfo field(FieldInfo info) const;
    [[nodiscard]] double toField(double length) const;
    [[nodiscard]] double fromField(double value) const { return value / toField(1.0); }

    bool operator==(const Lengths&) const = default;

private:
    double metresPerUnit_ = 1.0;
    double metresPerShown_ = 1.0;
    std::string_view symbol_ = "m";
    Unit unit_ = Unit::Metres; ///< None for micrometres, which fields do not know.
};

} // namespace yardwright
