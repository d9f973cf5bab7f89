#pragma once

#include "core/drawing/sheet/sheet.h"
#include "core/drawing/sheet/sheet_options.h"
#include "core/scene/scene.h"

namespace yardwright::sheet {

/// The sheets of a scene: first its plan, then its long sections. Each is drawn when it is asked for.
class SheetSet {
public:
    /// Fails if the options are out of range, if nothing is shown, or if it would take too many sheets.
    static Result<SheetSet> of(const Scene& scene, const SheetOptions& options);

    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t planCount() const;

    /// Such as "A1".
    [[nodiscard]] const std::string& paper() const;
    [[nodiscard]] Sheet draw(std::size_t index, const Typesetter& typesetter) const;

private:
    struct Contents;
    explicit SheetSet(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

    std::shared_ptr<const Contents> contents_;
};

} // namespace yardwright::sheet
