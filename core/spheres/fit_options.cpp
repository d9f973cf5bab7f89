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
          .label = translated("Method"),
          .help = translated("The octree is a plain baseline to compare with"),
          .choices = {{"tight", translated("Tight")}, {"octree", translated("Octree")}}}},
        {&FitOptions::layout,
         {.key = "layout",
          .label = translated("Layout"),
          .choices = {{"tree", translated("Tree")},
                      {"flat", translated("Flat set")},
                      {"tolerance", translated("Fewest spheres")}}}},
        {&FitOptions::branch,
         {"branch", translatedAs("tree", "Branch"), Unit::None, {2.0, most}, translated("Children of each sphere")}},
        {&FitOptions::depth,
         {"depth",
          translatedAs("tree", "Depth"),
          Unit::None,
          {1.0, greatestDepth},
          translated("Levels below the root")}},
        {&FitOptions::count, {"count", translated("Spheres"), Unit::None, {1.0, most}}},
        {&FitOptions::protrusion,
         {"protrusion",
          translated("Protrusion"),
          Unit::None,
          {0.0, longest},
          translated("The most that a sphere may stick out")}},
        {&FitOptions::solid,
         {.key = "solid", .label = translated("Solid"), .help = translated("Cover the inside as well as the surface")}},
        {&FitOptions::padding,
         {"padding",
          translated("Padding"),
          Unit::None,
          {0.0, longest},
          translated("Cover everything within this of the mesh too")}},
        {&FitOptions::keepAboveFloor,
         {.key = "keep_above_floor",
          .label = translated("Above a floor"),
          .help = translated("Keep the spheres above a level plane")}},
        {&FitOptions::up, {.key = "up", .label = translated("Up axis"), .choices = {{"y", "Y"}, {"z", "Z"}}}},
        {&FitOptions::floorLevel,
         {"floor_level", translated("Floor level"), Unit::None, {-longest, longest}, translated("Along the up axis")}},
        {&FitOptions::floorGap,
         {"floor_gap",
          translated("Floor gap"),
          Unit::None,
          {0.0, longest},
          translated("What lies closer than this to the floor may stay uncovered; 0 is 2 % of the mesh's diagonal")}},
        {&FitOptions::seed,
         {"seed", translated("Seed"), Unit::None, {0.0, 2147483647.0}, translated("Another seed gives another fit")}},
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
        return options.padding > 0.0 ? fail("the protrusion must be more than the padding")
                                     : fail("the protrusion must be more than 0");
    }
    return {};
}

} // namespace yardwright
