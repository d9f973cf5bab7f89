#include "core/clearance/loading_gauge.h"

namespace yardwright {
namespace {

Result<void> validateOutline(const std::vector<Vec2>& outline) {
    if (outline.size() == 1 || outline.size() > mostGaugePoints) {
        return fail("A loading gauge must have from 2 to {} points", mostGaugePoints);
    }
    for (const Vec2& point : outline) {
        Result<void> valid = validate(gaugeHalfWidthField(), point.x()).and_then([&] {
            return validate(gaugeHeightField(), point.y());
        });
        if (!valid) {
            return valid;
        }
    }
    if (!std::ranges::is_sorted(outline, {}, [](const Vec2& point) { return point.y(); })) {
        return fail("The points of a loading gauge must run from the bottom up");
    }
    return {};
}

} // namespace

template <>
const Fields<GaugeWidening>& fieldsOf() {
    static const Fields<GaugeWidening> fields{
        {&GaugeWidening::radius, {"radius", translated("Radius"), Unit::Metres, {1.0, 1e5}}},
        {&GaugeWidening::inside, {"inside", translated("Inside"), Unit::Millimetres, {0.0, 2.0}}},
        {&GaugeWidening::outside, {"outside", translated("Outside"), Unit::Millimetres, {0.0, 2.0}}},
    };
    return fields;
}

template <>
const Fields<LoadingGauge>& fieldsOf() {
    static const Fields<LoadingGauge> fields{{&LoadingGauge::name, {"name", translated("Loading gauge")}}};
    return fields;
}

const FieldInfo& gaugeHalfWidthField() {
    static const FieldInfo field{
        "half_width", translated("Half width"), Unit::Millimetres, {0.0, 5.0}, translated("From the track's centre")};
    return field;
}

const FieldInfo& gaugeHeightField() {
    static const FieldInfo field{
        "height", translated("Height"), Unit::Millimetres, {0.0, 10.0}, translated("Above the rails")};
    return field;
}

Result<void> validate(const LoadingGauge& gauge) {
    for (std::size_t i = 0; i < gauge.widening.size(); ++i) {
        if (Result<void> valid = validateFields(gauge.widening[i]); !valid) {
            return valid;
        }
        if (i > 0 && gauge.widening[i].radius >= gauge.widening[i - 1].radius) {
            return fail("A gauge's widening must be listed by falling radius");
        }
    }
    return validateFields(gauge).and_then([&] { return validateOutline(gauge.outline); });
}

} // namespace yardwright
