// What a yard is drawn over and annotated with.
#pragma once

#include "core/scene/meshes.h"

namespace yardwright {

struct Raster;
struct Linework;

/// Objects that are hidden and locked together. What lies on a track is on that track's layer.
struct SiteLayer {
    Id id = Id::None;
    std::string name;
    bool hidden = false;
    bool locked = false;

    bool operator==(const SiteLayer&) const = default;
};

/// A map, an aerial photograph or a scan that lies under the plan. The scene file holds its path, not its pixels.
struct SitePicture {
    Id id = Id::None;
    std::string name;
    Id layer = Id::None;
    std::filesystem::path file; ///< Absolute.
    double east = 0.0;          ///< Of its middle.
    double north = 0.0;
    double heading = 0.0; ///< Of its rows, from left to right.
    double width = 100.0; ///< Metres on the ground.
    double height = 100.0;
    double opacity = 0.7;
    std::shared_ptr<const Raster> raster; ///< Null while the file is missing or cannot be read.

    [[nodiscard]] Pose pose() const { return {{east, north}, heading}; }
    void setPose(const Pose& pose);

    bool operator==(const SitePicture&) const = default;
};

/// A DXF drawing that lies under the plan, to be snapped to. The scene file holds its path, not its lines.
struct Underlay {
    Id id = Id::None;
    std::string name;
    Id layer = Id::None;
    std::filesystem::path file; ///< Absolute.
    std::string encoding;       ///< Empty for UTF-8.
    double east = 0.0;          ///< Of the drawing's origin.
    double north = 0.0;
    double heading = 0.0;                     ///< Of its x axis.
    double scale = 1.0;                       ///< Metres in one of its units.
    std::vector<std::string> hiddenLayers;    ///< The drawing's own, in order of name.
    std::shared_ptr<const Linework> linework; ///< Null while the file is missing or cannot be read.

    [[nodiscard]] Pose pose() const { return {{east, north}, heading}; }
    void setPose(const Pose& pose);

    bool operator==(const Underlay&) const = default;
};

/// The distance between two points in plan, written on a line beside them.
struct Dimension {
    Id id = Id::None;
    std::string name;
    Id layer = Id::None;
    double east = 0.0; ///< Of the first point.
    double north = 0.0;
    double heading = 0.0; ///< Towards the second.
    double length = 1.0;
    double offset = 0.0; ///< Of the line, to the left of the points.
    std::string text;    ///< Stands before the figure.

    [[nodiscard]] Pose pose() const { return {{east, north}, heading}; }
    void setPose(const Pose& pose);

    bool operator==(const Dimension&) const = default;
};

/// Words with a line to the place that they are about.
struct Callout {
    Id id = Id::None;
    std::string text;
    Id layer = Id::None;
    double east = 0.0; ///< Of the place.
    double north = 0.0;
    double level = 0.0;
    double heading = 0.0; ///< From the place to the words, in plan.
    double length = 20.0; ///< Of the line, in plan.

    [[nodiscard]] Pose pose() const { return {{east, north}, heading}; }
    void setPose(const Pose& pose);

    bool operator==(const Callout&) const = default;
};

/// What every sheet of a scene says about itself.
struct TitleBlock {
    std::string project;
    std::string title;
    std::string organisation;
    std::string number;
    std::string revision;
    std::string date;
    std::string drawnBy;
    std::string checkedBy;

    bool operator==(const TitleBlock&) const = default;
};

template <>
const Fields<SiteLayer>& fieldsOf();
template <>
const Fields<SitePicture>& fieldsOf();
template <>
const Fields<Underlay>& fieldsOf();
template <>
const Fields<Dimension>& fieldsOf();
template <>
const Fields<Callout>& fieldsOf();
template <>
const Fields<TitleBlock>& fieldsOf();

} // namespace yardwright
