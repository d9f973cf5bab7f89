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
        {&SiteLayer::name, {"name", translated("Name")}},
        {&SiteLayer::hidden, {"hidden", translated("Hidden")}},
        {&SiteLayer::locked, {"locked", translated("Locked")}},
    };
    return fields;
}

template <>
const Fields<SitePicture>& fieldsOf() {
    static const Fields<SitePicture> fields{
        {&SitePicture::name, {"name", translated("Name")}},
        {&SitePicture::east, {"east", translated("East"), Unit::Metres, coordinateRange, translated("Of its middle")}},
        {&SitePicture::north,
         {"north", translated("North"), Unit::Metres, coordinateRange, translated("Of its middle")}},
        {&SitePicture::heading,
         {"heading", translated("Turned by"), Unit::Degrees, headingRange, translated("Anticlockwise")}},
        {&SitePicture::width, {"width", translated("Width"), Unit::Metres, sizeRange, translated("On the ground")}},
        {&SitePicture::height, {"height", translated("Height"), Unit::Metres, sizeRange, translated("On the ground")}},
        {&SitePicture::opacity,
         {"opacity", translated("Opacity"), Unit::None, {0.05, 1.0}, translated("1 shows it at full strength")}},
    };
    return fields;
}

template <>
const Fields<Underlay>& fieldsOf() {
    static const Fields<Underlay> fields{
        {&Underlay::name, {"name", translated("Name")}},
        {&Underlay::east,
         {"east", translated("East"), Unit::Metres, coordinateRange, translated("Of the drawing's origin")}},
        {&Underlay::north,
         {"north", translated("North"), Unit::Metres, coordinateRange, translated("Of the drawing's origin")}},
        {&Underlay::heading,
         {"heading", translated("Turned by"), Unit::Degrees, headingRange,
          translated("Anticlockwise, about its origin")}},
        {&Underlay::scale,
         {"scale",
          translated("Metres in a unit"),
          Unit::None,
          {1e-6, 1e6},
          translated("0.001 if it is in millimetres")}},
    };
    return fields;
}

template <>
const Fields<Dimension>& fieldsOf() {
    static const Fields<Dimension> fields{
        {&Dimension::name, {"name", translated("Name")}},
        {&Dimension::text,
         {.key = "text", .label = translated("Text"), .help = translated("Stands before the figure")}},
        {&Dimension::east,
         {"east", translated("East"), Unit::Metres, coordinateRange, translated("Of its first point")}},
        {&Dimension::north,
         {"north", translated("North"), Unit::Metres, coordinateRange, translated("Of its first point")}},
        {&Dimension::heading,
         {"heading", translated("Heading"), Unit::Degrees, headingRange, translated("Anticlockwise from east")}},
        {&Dimension::length,
         {"length", translated("Length"), Unit::Metres, sizeRange, translated("Moves its second point")}},
        {&Dimension::offset,
         {"offset",
          translated("Offset"),
          Unit::Metres,
          {-longestTrack, longestTrack},
          translated("Of its line, to the left of the points")}},
    };
    return fields;
}

template <>
const Fields<Callout>& fieldsOf() {
    static const Fields<Callout> fields{
        {&Callout::text, {"text", translated("Text")}},
        {&Callout::east,
         {"east", translated("East"), Unit::Metres, coordinateRange, translated("Of the place that it points at")}},
        {&Callout::north,
         {"north", translated("North"), Unit::Metres, coordinateRange, translated("Of the place that it points at")}},
        {&Callout::level,
         {"level", translated("Level"), Unit::Metres, levelRange, translated("Where it points in 3D")}},
        {&Callout::heading,
         {"heading", translated("Heading"), Unit::Degrees, headingRange, translated("From the place to the words")}},
        {&Callout::length,
         {"length", translated("Length"), Unit::Metres, distanceRange, translated("From the place to the words")}},
    };
    return fields;
}

template <>
const Fields<TitleBlock>& fieldsOf() {
    static const Fields<TitleBlock> fields{
        {&TitleBlock::project, {"project", translated("Project")}},
        {&TitleBlock::title, {"title", translated("Title")}},
        {&TitleBlock::organisation, {"organisation", translated("Organisation")}},
        {&TitleBlock::number, {"number", translated("Drawing number")}},
        {&TitleBlock::revision, {"revision", translated("Revision")}},
        {&TitleBlock::date, {"date", translated("Date")}},
        {&TitleBlock::drawnBy, {"drawn_by", translated("Drawn by")}},
        {&TitleBlock::checkedBy, {"checked_by", translated("Checked by")}},
    };
    return fields;
}

} // namespace yardwright
