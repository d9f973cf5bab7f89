#include "core/spheres/fit_options.h"

#include "core/spheres/sphere_tree.h"

namespace yardwright {

template <>
const Fields<FitOptions>& fieldsOf() {
    constexpr double longest = 1e12;
    constexpr auto most = static_cast<double>(mostSpheresOnLevel);
    static const Fields<FitOptions> fields{
        {&FitOptions::method,
         {.key = "method",
          .label = "Method",
          .help = "The octree is a plain baseline to compare with",
          .choices = {{"tight", "Tight"}, {"octree", "Octree"}}}},
        {&FitOptions::layout,
         {.key = "layout",
          .label = "Layout",
          .choices = {{"tree", "Tree"}, {"flat", "Flat set"}, {"tolerance", "Fewest spheres"}}}},
        {&FitOptions::branch, {"branch", "Branch", Unit::None, {2.0, most}, "Children of each sphere"}},
        {&FitOptions::depth, {"depth", "Depth", Unit::None, {1.0, greatestDepth}, "Levels below the root"}},
        {&FitOptions::count, {"count", "Spheres", Unit::None, {1.0, most}}},
        {&FitOptions::protrusion,
         {"protrusion", "Protrusion", Unit::None, {0.0, longest}, "The most that a sphere may stick out"}},
        {&FitOptions::solid, {.key = "solid", .label = "Solid", .help = "Cover the inside as well as the surface"}},
        {&FitOptions::padding,
         {"padding", "Padding", Unit::None, {0.0, longest}, "Cover everything within this of the mesh too"}},
        {&FitOptions::keepAboveFloor,
         {.key = "keep_above_floor", .label = "Above a floor", .help = "Keep the spheres above a level plane"}},
        {&FitOptions::up, {.key = "up", .label = "Up axis", .choices = {{"y", "Y"}, {"z", "Z"}}}},
        {&FitOptions::floorLevel, {"floor_level", "Floor level", Unit::None, {-longest, longest}, "Along the up axis"}},
        {&FitOptions::floorGap,
         {"floor_gap",
          "Floor gap",
          Unit::None,
          {0.0, longest},
          "What lies closer than this to the floor may stay uncovered; 0 is 2 % of the mesh's diagonal"}},
        {&FitOptions::seed, {"seed", "Seed", Unit::None, {0.0, 2147483647.0}, "Another seed gives another fit"}},
    };
    return fields;
}

Result<void> validate(const FitOptions& options) {
    if (Result<void> valid = validateFields(options); !valid) {
        return valid;
    }
    if (options.method == FitMethod::Octree && (options.layout != FitLayout::Tree || options.branch != 8)) {
        return fail("an octree is always a tree of branch 8");
    }
    if (options.method == FitMethod::Octree && options.keepAboveFloor) {
        return fail("an octree cannot keep above a floor; use the tight method");
    }
    if (options.layout == FitLayout::Tree && std::pow(options.branch, options.depth) > mostSpheresOnLevel) {
        return fail("branch {} and depth {} would put more than the limit of {} spheres on the last level",
                    options.branch, options.depth, mostSpheresOnLevel);
    }
    if (options.layout == FitLayout::Tolerance && options.protrusion <= options.padding) {
        return fail("the protrusion must be more than {}", options.padding > 0.0 ? "the padding" : "0");
    }
    return {};
}

} // namespace yardwright
