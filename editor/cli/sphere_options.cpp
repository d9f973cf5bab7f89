#include "editor/cli/sphere_options.h"

#include "core/io/mesh_sources.h"

namespace yardwright::cli {
namespace {

using Typed = std::optional<std::string>;

/// Turns typed flags into values, and keeps the first fault.
class FlagReader {
public:
    explicit FlagReader(double metresPerUnit) : metresPerUnit_(metresPerUnit) {}

    void whole(std::string_view flag, const Typed& text, int& value) {
        const double number = text ? parseNumber(*text).value_or(-1.0) : value;
        if (number >= 0.0 && number <= std::numeric_limits<int>::max() && number == std::floor(number)) {
            value = static_cast<int>(number);
        } else {
            note(
                fail("{} takes a whole number from 0 to {}, not \"{}\"", flag, std::numeric_limits<int>::max(), *text));
        }
    }

    void length(std::string_view flag, const Typed& text, double& value, bool mayBeNegative = false) {
        if (!text) {
            return;
        }
        note(metresFrom(flag, *text).and_then([&](double metres) -> Result<void> {
            value = metres / metresPerUnit_;
            return metres >= 0.0 || mayBeNegative ? Result<void>() : fail("{} cannot be negative", flag);
        }));
    }

    void note(const Result<void>& result) { outcome = outcome ? result : outcome; }

    Result<void> outcome;

private:
    double metresPerUnit_;
};

FitOptions fitOptionsOf(const Request& request, const MeshAsset& mesh, FlagReader& flags) {
    const SphereRequest& typed = request.spheres;
    FitOptions options{.layout = typed.count        ? FitLayout::Flat
                                 : typed.protrusion ? FitLayout::Tolerance
                                                    : FitLayout::Tree,
                       .solid = typed.solid,
                       .keepAboveFloor = typed.floor.has_value(),
                       .up = request.reading.up || mesh.model->stated ? mesh.up : UpAxis::Y};
    if (typed.method) {
        const Field<FitOptions>& method = fieldOf<FitOptions>("method");
        flags.note(validate(method.info, *typed.method).map([&] { method.set(options, *typed.method); }));
    }
    flags.whole("--branch", typed.branch, options.branch);
    flags.whole("--depth", typed.depth, options.depth);
    flags.whole("--count", typed.count, options.count);
    flags.whole("--seed", typed.seed, options.seed);
    flags.length("--protrusion", typed.protrusion, options.protrusion);
    flags.length("--padding", typed.padding, options.padding);
    flags.length("--floor-gap", typed.floorGap, options.floorGap);
    if (typed.floorGap && options.floorGap == 0.0) {
        flags.note(fail("--floor-gap must be more than 0, since a sphere above the floor touches it at one point only; "
                        "leave it out for 2 % of the diagonal"));
    }
    if (typed.floor == "base") {
        options.floorLevel = mesh.model->bounds.min().dot(directionOf(options.up));
    } else {
        flags.length("--floor", typed.floor, options.floorLevel, true);
    }
    flags.note(validate(options));
    return options;
}

Result<void> checkOutput(const SphereFormat& format, const SphereRequest& typed, const SphereOptions& options) {
    if (typed.level && !format.oneLevel) {
        return fail("--level is for formats that hold one level, and {} holds them all", format.extensions.front());
    }
    if (typed.link && !format.forRobots) {
        return fail("--link is for cuRobo, URDF and MJCF, not {}", format.extensions.front());
    }
    if (typed.centred && format.name != "sph") {
        return fail("--centred is for .sph, not {}", format.extensions.front());
    }
    const auto last = static_cast<std::size_t>(options.fit.layout == FitLayout::Tree ? options.fit.depth : 1);
    return options.output.level > last ? fail("--level must be from 0 to {}, the last of this fit", last)
                                       : Result<void>();
}

} // namespace

Result<SphereOptions> sphereOptionsOf(const Request& request, const MeshAsset& mesh) {
    const SphereRequest& typed = request.spheres;
    FlagReader flags(metresPer(mesh.unit));
    SphereOptions options{.fit = fitOptionsOf(request, mesh, flags),
                          .output = {.format = request.format,
                                     .frame = typed.centred ? SphFrame::Centred : SphFrame::Mesh,
                                     .metresPerUnit = metresPer(mesh.unit),
                                     .link = typed.link.value_or(mesh.name)},
                          .needsUnit = typed.protrusion || typed.padding || typed.floorGap ||
                                       typed.floor.value_or("base") != "base"};
    flags.whole("--threads", typed.threads, options.threads);
    if (options.fit.layout == FitLayout::Tree) {
        options.output.leastBranch = static_cast<std::size_t>(options.fit.branch);
    }
    if (int level = 0; typed.level) {
        flags.whole("--level", typed.level, level);
        options.output.level = level;
    }
    if (!request.output.empty()) {
        flags.note(protectInput(request));
        flags.note(protectSources(mesh, {request.output}));
        flags.note(sphereFormatFor(request.output, options.output).and_then([&](const SphereFormat& format) {
            options.needsUnit = options.needsUnit || format.forRobots;
            return checkOutput(format, typed, options);
        }));
    }
    return flags.outcome.map([&options] { return options; });
}

} // namespace yardwright::cli
