#include "core/gauging/gauge_edits.h"

#include "core/gauging/gauges.h"

namespace yardwright {
namespace {

Result<Scene> edited(Scene scene, const std::function<void(LoadingGauge&)>& change) {
    LoadingGauge gauge = gaugeInForce(scene.loadingGauge);
    change(gauge);
    if (gauge.outline.size() < 2) {
        return fail("A loading gauge needs at least two points");
    }
    return gauge == gaugeInForce(scene.loadingGauge) ? scene : setLoadingGauge(std::move(scene), std::move(gauge));
}

template <typename Item>
auto placeIn(std::vector<Item>& items, std::size_t index) {
    return items.begin() + static_cast<std::ptrdiff_t>(std::min(index, items.size()));
}

} // namespace

Result<Scene> setLoadingGauge(Scene scene, LoadingGauge gauge) {
    if (const Result<LoadingGauge> named = gaugeNamed(gauge.name); named && *named != gauge) {
        gauge.name = translated("{} (changed)", gauge.name);
    }
    return validate(gauge).map([&] {
        scene.loadingGauge = std::move(gauge);
        return std::move(scene);
    });
}

Result<Scene> moveGaugePoint(Scene scene, std::size_t index, const Vec2& point) {
    return edited(std::move(scene), [&](LoadingGauge& gauge) { gauge.outline.at(index) = point; });
}

Result<Scene> insertGaugePoint(Scene scene, std::size_t index, const Vec2& point) {
    return edited(std::move(scene),
                  [&](LoadingGauge& gauge) { gauge.outline.insert(placeIn(gauge.outline, index), point); });
}

Result<Scene> removeGaugePoint(Scene scene, std::size_t index) {
    return edited(std::move(scene), [index](LoadingGauge& gauge) {
        gauge.outline.erase(placeIn(gauge.outline, index), placeIn(gauge.outline, index + 1));
    });
}

Result<Scene> setGaugeWidening(Scene scene, std::size_t index, const GaugeWidening& row) {
    return edited(std::move(scene), [&](LoadingGauge& gauge) {
        (index < gauge.widening.size() ? gauge.widening[index] : gauge.widening.emplace_back()) = row;
        std::ranges::sort(gauge.widening, std::greater(), &GaugeWidening::radius);
    });
}

Result<Scene> removeGaugeWidening(Scene scene, std::size_t index) {
    return edited(std::move(scene), [index](LoadingGauge& gauge) {
        gauge.widening.erase(placeIn(gauge.widening, index), placeIn(gauge.widening, index + 1));
    });
}

} // namespace yardwright
