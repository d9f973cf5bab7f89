#include "core/geometry/easing.h"

#include "core/geometry/vectors.h"

namespace yardwright {
namespace {

/// A part that rises less than this is as good as linear, and would lose its digits in the division.
constexpr double leastRise = 1e-9;

double valueOf(EasingShape shape, double u) {
    switch (shape) {
    case EasingShape::Biquadratic:
        return u <= 0.5 ? 2.0 * u * u : 1.0 - 2.0 * (1.0 - u) * (1.0 - u);
    case EasingShape::Bloss:
        return u * u * (3.0 - 2.0 * u);
    case EasingShape::Sine:
        return u - std::sin(2.0 * pi * u) / (2.0 * pi);
    case EasingShape::Cosine:
        return (1.0 - std::cos(pi * u)) / 2.0;
    case EasingShape::Linear:
        break;
    }
    return u;
}

double integralOf(EasingShape shape, double u) {
    switch (shape) {
    case EasingShape::Biquadratic:
        return u <= 0.5 ? 2.0 * u * u * u / 3.0 : u - 0.5 + 2.0 * std::pow(1.0 - u, 3) / 3.0;
    case EasingShape::Bloss:
        return u * u * u * (1.0 - u / 2.0);
    case EasingShape::Sine:
        return u * u / 2.0 + (std::cos(2.0 * pi * u) - 1.0) / (4.0 * pi * pi);
    case EasingShape::Cosine:
        return u / 2.0 - std::sin(pi * u) / (2.0 * pi);
    case EasingShape::Linear:
        break;
    }
    return u * u / 2.0;
}

} // namespace

double Easing::at(double share) const {
    const double base = valueOf(shape, from);
    const double rise = valueOf(shape, to) - base;
    return rise < leastRise ? share : (valueOf(shape, std::lerp(from, to, share)) - base) / rise;
}

double Easing::integralTo(double share) const {
    const double base = valueOf(shape, from);
    const double rise = valueOf(shape, to) - base;
    if (rise < leastRise) {
        return share * share / 2.0;
    }
    const double area = (integralOf(shape, std::lerp(from, to, share)) - integralOf(shape, from)) / (to - from);
    return (area - base * share) / rise;
}

Easing Easing::cropped(double fromShare, double toShare) const {
    if (shape == EasingShape::Linear) {
        return {};
    }
    return {shape, std::lerp(from, to, std::max(fromShare, 0.0)), std::lerp(from, to, std::min(toShare, 1.0))};
}

template <>
const Fields<Easing>& fieldsOf() {
    static const Fields<Easing> fields{
        {&Easing::shape,
         {.key = "shape",
          .label = translated("Transition shape"),
          .help = translated("How the curvature grows along a transition"),
          .choices = {{"linear", translated("Clothoid")},
                      {"biquadratic", translated("Biquadratic")},
                      {"bloss", translated("Bloss")},
                      {"sine", translated("Sine")},
                      {"cosine", translated("Cosine")}}}},
        {&Easing::from, {"from", translated("Start of the part"), Unit::None, {0.0, 1.0}}},
        {&Easing::to, {"to", translated("End of the part"), Unit::None, {0.0, 1.0}}},
    };
    return fields;
}

} // namespace yardwright
