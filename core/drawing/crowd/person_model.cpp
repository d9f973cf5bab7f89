#include "core/drawing/crowd/person_model.h"

#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"

namespace yardwright {
namespace {

struct Outfit {
    Paint skin;
    Paint hair;
    Paint trousers;
};

constexpr std::array outfits{Outfit{Paint::of(0xe8bf9c, 10), Paint::of(0x2a2019, 20), Paint::of(0x2c3548, 0)},
                             Outfit{Paint::of(0x9a6843, 10), Paint::of(0x17130f, 20), Paint::of(0x4c4a46, 0)},
                             Outfit{Paint::of(0xf0cdb0, 10), Paint::of(0x8a6535, 20), Paint::of(0x25262a, 0)}};

constexpr int strideSteps = 2; ///< To either side of standing.
constexpr int poses = 2 * strideSteps + 1;

// Heights in metres.
constexpr double hip = 0.9;
constexpr double shoulder = 1.42;
constexpr double chin = 1.49;

/// A limb that tapers, with four sides.
void addLimb(MeshBuilder& mesh, Paint paint, const Vec3& top, const Vec3& bottom, double upperHalf, double lowerHalf) {
    constexpr std::array<std::array<double, 2>, 4> round{{{1.0, -1.0}, {1.0, 1.0}, {-1.0, 1.0}, {-1.0, -1.0}}};
    for (std::size_t side = 0; side < round.size(); ++side) {
        const Vec3 first(round[side][0], round[side][1], 0.0);
        const Vec3 second(round[(side + 1) % 4][0], round[(side + 1) % 4][1], 0.0);
        mesh.quad(paint, {bottom + lowerHalf * first, bottom + lowerHalf * second, top + upperHalf * second,
                          top + upperHalf * first});
    }
}

/// Each arm swings against the leg of its side.
Vec3 wristAt(double side, double stride) {
    return {-0.2 * side * stride, 0.235 * side, 0.86 + 0.04 * std::abs(stride)};
}

MeshPointer bodyMesh(const Outfit& outfit, double stride, bool fine) {
    MeshBuilder mesh({});
    for (const double side : bothSigns) {
        const Vec3 top(0.0, 0.085 * side, hip);
        const Vec3 ankle(0.3 * side * stride, 0.09 * side, fine ? 0.06 : 0.0);
        if (!fine) {
            addLimb(mesh, outfit.trousers, top, ankle, 0.085, 0.06);
            continue;
        }
        const Vec3 knee = (top + ankle) / 2.0 + Vec3(0.015 + 0.04 * std::abs(stride), 0.0, 0.0);
        addLimb(mesh, outfit.trousers, top, knee, 0.082, 0.06);
        addLimb(mesh, outfit.trousers, knee, ankle, 0.06, 0.045);
        mesh.box(paints::underframe, about(ankle.x() + 0.05, 0.25), about(ankle.y(), 0.095), {0.0, 0.075});
        addLimb(mesh, outfit.skin, wristAt(side, stride), wristAt(side, stride) - 0.12 * Vec3::UnitZ(), 0.035, 0.022);
    }
    if (!fine) {
        addLimb(mesh, outfit.skin, {0.01, 0.0, 1.64}, {0.01, 0.0, shoulder}, 0.095, 0.07);
        mesh.box(outfit.hair, about(0.0, 0.2), about(0.0, 0.19), {1.64, personHeight});
        return mesh.finish();
    }
    mesh.lathe(outfit.skin, {0.015, 0.0, shoulder}, Vec3::UnitZ(),
               {{0.0, 0.045}, {chin - shoulder, 0.05}, {0.12, 0.088}, {0.22, 0.096}});
    mesh.lathe(outfit.hair, {0.0, 0.0, 1.61}, Vec3(-0.4, 0.0, 1.0).normalized(),
               {{-0.01, 0.1}, {0.04, 0.108}, {0.095, 0.075}, {0.12, 0.0}});
    return mesh.finish();
}

MeshPointer topMesh(double stride, bool fine) {
    MeshBuilder mesh({});
    if (!fine) {
        mesh.box(paints::white, about(0.0, 0.24), about(0.0, 0.44), {hip - 0.04, shoulder + 0.03});
        return mesh.finish();
    }
    mesh.prismAlong(paints::white,
                    {{-0.175, hip - 0.04},
                     {0.175, hip - 0.04},
                     {0.2, shoulder - 0.03},
                     {0.07, shoulder + 0.04},
                     {-0.07, shoulder + 0.04},
                     {-0.2, shoulder - 0.03}},
                    about(0.0, 0.22));
    for (const double side : bothSigns) {
        const Vec3 joint(0.0, 0.2 * side, shoulder - 0.01);
        addLimb(mesh, paints::white, joint + 0.02 * Vec3::UnitZ(), joint - 0.03 * Vec3::UnitZ(), 0.0, 0.055);
        addLimb(mesh, paints::white, joint - 0.03 * Vec3::UnitZ(), wristAt(side, stride), 0.055, 0.038);
    }
    return mesh.finish();
}

/// By pose, then by outfit.
std::vector<PersonModel> modelsOf(bool fine) {
    std::vector<PersonModel> models;
    for (int pose = 0; pose < poses; ++pose) {
        const double stride = static_cast<double>(pose - strideSteps) / strideSteps;
        const MeshPointer top = fine || pose == 0 ? topMesh(stride, fine) : models.front().top;
        for (const Outfit& outfit : outfits) {
            models.push_back({bodyMesh(outfit, stride, fine), top});
        }
    }
    return models;
}

} // namespace

const PersonModel& personModel(std::uint32_t number, double stride, bool fine) {
    static const std::array models{modelsOf(false), modelsOf(true)};
    const auto pose = static_cast<std::size_t>(std::lround((std::clamp(stride, -1.0, 1.0) + 1.0) * strideSteps));
    return models.at(fine ? 1 : 0).at(pose * outfits.size() + number % outfits.size());
}

} // namespace yardwright
