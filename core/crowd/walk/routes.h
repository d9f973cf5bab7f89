#pragma once

#include "core/crowd/walk/gates.h"

namespace yardwright::crowd {

/// The route field of each goal as things stand: with the time that jams and closed gates cost.
class Routes {
public:
    explicit Routes(const Site& site);

    /// Marches the fields again when a gate has changed, or when they are due. Large floors with few people are due
    /// less often, so that marching stays a small part of the work.
    void refresh(const Population& population, const Gates& gates, bool gatesChanged, const Moment& moment);

    [[nodiscard]] const RouteField& of(std::uint32_t goal) const { return *fields_[goal]; }

    /// Of the fields that are not the site's own.
    [[nodiscard]] std::size_t bytes(const Site& site) const;

private:
    std::vector<std::shared_ptr<const RouteField>> fields_;
    double due_ = 1.0;
};

} // namespace yardwright::crowd
