#include "core/scene/site.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

constexpr Range headingRange{-2.0 * pi, 2.0 * pi};
constexpr Range sizeRange{0.001, longestTrack};

template <typename Object>
void place(Object& object, const Pose& pose) {
    object.east = pose.point.x();
    object.north = pose.point.y();
    object.heading = pose.heading;
}

} // namespace

void SitePicture::setPose(const Pose& pose) {
    place(*this, pose);
}

void Underlay::setPose(const Pose& pose) {
    place(*this, pose);
}

void Dimension::setPose(const Pose& pose) {
    place(*this, pose);
}

void Callout::setPose(const Pose& pose) {
    place(*this, pose);
}

template <>
const Fields<SiteLayer>& fieldsOf() {
    static const Fields<SiteLayer> fields{
        {&SiteLayer::name, {"name", "Name"}},
        {&SiteLayer::hidden, {"hidden", "Hidden"}},
        {&SiteLayer::locked, {"locked", "Locked"}},
    };
    return fields;
}

template <>
const Fields<SitePicture>& fieldsOf() {
    static const Fields<SitePicture> fields{
        {&SitePicture::name, {"name", "Name"}},
        {&SitePicture::east, {"east", "East", Unit::Metres, coordinateRange, "Of its middle"}},
        {&SitePicture::north, {"north", "North", Unit::Metres, coordinateRange, "Of its middle"}},
        {&SitePicture::heading, {"heading", "Turned by", Unit::Degrees, headingRange, "Anticlockwise"}},
        {&SitePicture::width, {"width", "Width", Unit::Metres, sizeRange, "On the ground"}},
        {&SitePicture::height, {"height", "Height", Unit::Metres, sizeRange, "On the ground"}},
        {&SitePicture::opacity, {"opacity", "Opacity", Unit::None, {0.05, 1.0}, "1 shows it at full strength"}},
    };
    return fields;
}

template <>
const Fields<Underlay>& fieldsOf() {
    static const Fields<Underlay> fields{
        {&Underlay::name, {"name", "Name"}},
        {&Underlay::east, {"east", "East", Unit::Metres, coordinateRange, "Of the drawing's origin"}},
        {&Underlay::north, {"north", "North", Unit::Metres, coordinateRange, "Of the drawing's origin"}},
        {&Underlay::heading, {"heading", "Turned by", Unit::Degrees, headingRange, "Anticlockwise, about its origin"}},
        {&Underlay::scale, {"scale", "Metres in a unit", Unit::None, {1e-6, 1e6}, "0.001 if it is in millimetres"}},
    };
    return fields;
}

template <>
const Fields<Dimension>& fieldsOf() {
    static const Fields<Dimension> fields{
        {&Dimension::name, {"name", "Name"}},
        {&Dimension::text, {.key = "text", .label = "Text", .help = "Stands before the figure"}},
        {&Dimension::east, {"east", "East", Unit::Metres, coordinateRange, "Of its first point"}},
        {&Dimension::north, {"north", "North", Unit::Metres, coordinateRange, "Of its first point"}},
        {&Dimension::heading, {"heading", "Heading", Unit::Degrees, headingRange, "Anticlockwise from east"}},
        {&Dimension::length, {"length", "Length", Unit::Metres, sizeRange, "Moves its second point"}},
        {&Dimension::offset,
         {"offset", "Offset", Unit::Metres, {-longestTrack, longestTrack}, "Of its line, to the left of the points"}},
    };
    return fields;
}

template <>
const Fields<Callout>& fieldsOf() {
    static const Fields<Callout> fields{
        {&Callout::text, {"text", "Text"}},
        {&Callout::east, {"east", "East", Unit::Metres, coordinateRange, "Of the place that it points at"}},
        {&Callout::north, {"north", "North", Unit::Metres, coordinateRange, "Of the place that it points at"}},
        {&Callout::level, {"level", "Level", Unit::Metres, levelRange, "Where it points in 3D"}},
        {&Callout::heading, {"heading", "Heading", Unit::Degrees, headingRange, "From the place to the words"}},
        {&Callout::length, {"length", "Length", Unit::Metres, distanceRange, "From the place to the words"}},
    };
    return fields;
}

template <>
const Fields<TitleBlock>& fieldsOf() {
    static const Fields<TitleBlock> fields{
        {&TitleBlock::project, {"project", "Project"}},
        {&TitleBlock::title, {"title", "Title"}},
        {&TitleBlock::organisation, {"organisation", "Organisation"}},
        {&TitleBlock::number, {"number", "Drawing number"}},
        {&TitleBlock::revision, {"revision", "Revision"}},
        {&TitleBlock::date, {"date", "Date"}},
        {&TitleBlock::drawnBy, {"drawn_by", "Drawn by"}},
        {&TitleBlock::checkedBy, {"checked_by", "Checked by"}},
    };
    return fields;
}

} // namespace yardwright
