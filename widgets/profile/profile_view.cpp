#include "widgets/profile/profile_view.h"

#include "core/drawing/shunting/yard_look.h"
#include "widgets/canvas/list_painter.h"
#include "widgets/profile/band_painter.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>

namespace yardwright {

ProfileView::ProfileView(SceneModel& model, QWidget* parent) : Canvas(parent), model_(model), hump_(model) {
    setAccessibleName(tr("Profile"));
    setMinimumSize(300, bandCount * rowHeight() + 70);
    connect(&model, &SceneModel::sceneChanged, this, &ProfileView::chooseTrack);
    connect(&model, &SceneModel::selectionChanged, this, &ProfileView::chooseTrack);
    connect(&model, &SceneModel::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&hump_, &HumpModel::choiceChanged, this, &ProfileView::follow);
}

void ProfileView::chooseTrack() {
    const Scene& scene = model_.scene();
    Id track = model_.selection().empty() ? Id::None : trackOf(scene, model_.selection().back().id);
    if (track == Id::None) {
        track =
            scene.tracks.find(track_) || scene.tracks.empty() ? trackOf(scene, track_) : (*scene.tracks.begin())->id;
    }
    showTrack(track);
}

void ProfileView::showTrack(Id track) {
    if (std::exchange(track_, track) != track) {
        chooseRoute();
        reframe();
        emit trackChanged(track_);
    }
    update();
}

void ProfileView::chooseRoute() {
    const RouteStudy* route = hump_.showsCurves() ? hump_.routeOver(track_) : nullptr;
    if (route == nullptr || track_ == hump_.study()->crestTrack) {
        return;
    }
    if (std::ranges::count(hump_.study()->routes, track_, &RouteStudy::track) > 0) {
        hump_.choose(track_);
    } else if (route != hump_.route()) {
        hump_.choose(route->track);
    }
}

std::optional<RouteCurves> ProfileView::curves() const {
    const RouteStudy* route = hump_.showsCurves() ? hump_.routeOver(track_) : nullptr;
    if (route == nullptr) {
        return std::nullopt;
    }
    RouteCurves curves{model_.scene(), *hump_.study(), *route, *stretchOn(*route, track_), hump_.showsOtherRoutes()};
    if (before_ && before_ != hump_.study()) {
        const auto old = std::ranges::find(before_->routes, route->track, &RouteStudy::track);
        if (old != before_->routes.end() && stretchOn(*old, track_) != nullptr) {
            curves.before = &*old;
        }
    }
    return curves;
}

std::vector<OtherStretch> ProfileView::otherStretches() const {
    const std::optional<RouteCurves> shown = curves();
    return shown ? otherStretchesOf(model_.scene(), shown->route, shown->axis) : std::vector<OtherStretch>();
}

Box2 ProfileView::wholeBounds() const {
    const auto track = model_.scene().tracks.find(track_);
    if (!track) {
        return {};
    }
    const Interval all{0.0, track->length()};
    const std::optional<RouteCurves> shown = routeOnly_ ? curves() : std::nullopt;
    if (!shown) {
        return longSectionBounds(*track, all, boundsOf(otherStretches()));
    }
    const Interval route =
        Interval::between(shown->axis.onTrack(-shownBeforeCrest), shown->axis.onTrack(shown->axis.extent.to));
    Box2 bounds = longSectionBounds(*track, route.within(all), boundsOf(otherStretches()));
    bounds.max().y() += 0.1 * bounds.sizes().y(); // For the crest to be raised into.
    return bounds;
}

void ProfileView::frame(std::optional<Interval> stretch) {
    routeOnly_ = false;
    reframe(stretch);
}

void ProfileView::frameRoute() {
    routeOnly_ = true;
    reframe();
}

void ProfileView::reframe(std::optional<Interval> stretch) {
    framed_ = stretch;
    fittedTo_ = wholeBounds();
    refit();
}

void ProfileView::setMotion(std::shared_ptr<const YardLook> look) {
    motion_ = std::move(look);
    update();
}

void ProfileView::follow() {
    update();
    const Box2 bounds = wholeBounds();
    if (bounds.isEmpty()) {
        return;
    }
    const Box2 visible = view().visible();
    const bool wasAllInView = visible.min().x() <= fittedTo_.min().x() && visible.max().x() >= fittedTo_.max().x();
    const bool resized = std::abs(bounds.sizes().x() - fittedTo_.sizes().x()) > 0.1 * fittedTo_.sizes().x();
    const bool stripsCameOrWent = showsStrips() != (viewArea().min().y() > 0.0);
    if (wasAllInView && (resized || stripsCameOrWent || !visible.contains(bounds))) {
        reframe();
    } else if (stripsCameOrWent) {
        reframe(Interval{visible.min().x(), visible.max().x()});
    }
}

Box2 ProfileView::viewArea() const {
    const int room = std::max(height() - bandCount * rowHeight(), 1);
    const int strips = CurveStrips::heightWithin(room, rowHeight());
    return {Vec2(bandTitleWidth(fontMetrics()), strips > 0 && curves() ? strips : 0), Vec2(width(), room)};
}

void ProfileView::fitView(PlaneView& view) const {
    if (const auto track = model_.scene().tracks.find(track_)) {
        view.fit(framed_ ? longSectionBounds(*track, *framed_) : wholeBounds(), {30.0, 26.0});
    }
}

Vec2 ProfileView::zoomFactor(double factor, Qt::KeyboardModifiers modifiers) const {
    return {modifiers.testFlag(Qt::ControlModifier) ? 1.0 : factor,
            modifiers.testFlag(Qt::ShiftModifier) ? 1.0 : factor};
}

bool ProfileView::figuresOnLeft() const {
    const std::optional<RouteCurves> shown = curves();
    return shown && shown->axis.sign > 0.0;
}

void ProfileView::mousePressEvent(QMouseEvent* event) {
    const auto track = model_.scene().tracks.find(track_);
    const double y = event->position().y();
    if (!track || event->button() != Qt::LeftButton || isPanning()) {
        Canvas::mousePressEvent(event);
    } else if (y > view().area.max().y()) {
        pressBands(*track, event->position());
    } else if (y >= view().area.min().y() && turnToTrackAt(pointerAt(event->position()))) {
        before_ = curves() ? hump_.study() : nullptr;
        Canvas::mousePressEvent(event);
    }
}

void ProfileView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        before_.reset();
    }
    Canvas::mouseReleaseEvent(event);
}

void ProfileView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->position().y() >= view().area.min().y() || event->button() != Qt::LeftButton || isPanning()) {
        Canvas::mouseDoubleClickEvent(event);
    }
}

void ProfileView::pressBands(const Track& track, const QPointF& position) {
    const double place = pointerAt(position).at.x();
    const Track* under = &track;
    double distance = place;
    const std::vector<OtherStretch> others = otherStretches();
    for (const OtherStretch& other : others) {
        if (!Interval{0.0, track.length()}.contains(place) && other.extent.contains(other.onTrack(place))) {
            under = other.track.get();
            distance = other.onTrack(place);
        }
    }
    // The first band holds the classes; a click on any other picks the nearest gradient point.
    if (position.y() - view().area.max().y() < rowHeight()) {
        const auto next = std::ranges::upper_bound(under->classes.begin() + 1, under->classes.end(), distance, {},
                                                   &ClassChange::distance);
        model_.request({{under->id, Part::ClassStretch, static_cast<std::size_t>(next - under->classes.begin()) - 1}});
        return;
    }
    const std::vector<GradientPoint>& points = under->profile.points();
    const auto nearest =
        std::ranges::min_element(points, {}, [&](const auto& point) { return std::abs(point.distance - distance); });
    model_.request({{under->id, Part::GradientPoint, static_cast<std::size_t>(nearest - points.begin())}});
}

bool ProfileView::turnToTrackAt(const Pointer& pointer) {
    const std::optional<OtherStretch> other =
        stretchUnder(model_.scene(), otherStretches(), model_.scene().tracks.at(track_), pointer);
    if (!other) {
        return true;
    }
    const Id route = hump_.routeOver(track_)->track;
    // Set first, so that selecting it neither frames the track nor chooses another route.
    track_ = other->track->id;
    model_.request({{track_}});
    emit trackChanged(track_);
    if (other->sign > 0.0) {
        shiftView({-other->offset, 0.0});
        fittedTo_ = wholeBounds();
    } else {
        reframe();
    }
    // An edit of a branch may make another route the hardest, and the panel would then part from the picture.
    if (track_ != hump_.study()->crestTrack || hump_.routeOver(track_)->track != route) {
        hump_.choose(route);
    }
    return other->sign > 0.0;
}

QRectF ProfileView::paintTitle(QPainter& painter, const Track& track) const {
    const QString title =
        (track.assumedLevels ? tr("%1 · levels assumed, and not checked · heights × %2") : tr("%1 · heights × %2"))
            .arg(toQString(track.name), QString::number(view().scale.y() / view().scale.x(), 'f', 1));
    const QRectF box = painter.boundingRect(toRect(view().area).adjusted(0, 3, -6, 0), Qt::AlignRight, title);
    painter.drawText(box, title);
    return box;
}

DrawList ProfileView::sectionOf(const Scene& scene, const Track& track, bool live) const {
    DrawList section =
        drawLongSection(scene, track, live ? model_.selection() : Selection{}, live ? model_.hover() : Pick{});
    for (const Finding& finding : model_.findings()) {
        if (live && trackOf(model_.scene(), finding.object.id) == track_) {
            section.marks.push_back({{finding.distance, finding.position.z()},
                                     MarkShape::Alert,
                                     finding.severity == Severity::Error ? Ink::Error : Ink::Warning});
        }
    }
    return section;
}

void ProfileView::paintView(QPainter& painter, const DrawList* overlay) {
    const auto track = model_.scene().tracks.find(track_);
    painter.setPen(colourOf(Ink::Faint, palette()));
    if (!track) {
        painter.drawText(rect(), Qt::AlignCenter, tr("The long section of the selected track shows here."));
        return;
    }
    ListPainter lister(painter, view(), palette());
    const QRectF title = paintTitle(painter, *track);
    lister.reserve(title);
    paintLevelAxis(painter);

    const Interval visible{view().visible().min().x(), view().visible().max().x()};
    const double step = roundStep((fontMetrics().horizontalAdvance("00+000.0") + 12) / view().scale.x());
    const std::vector<OtherStretch> others = otherStretches();
    std::vector<Band> bands = bandsOf(*track, visible, step);
    extendBands(bands, others, track->length(), visible, step);
    paintBands(painter, bands, view(), rowHeight(), palette());

    const bool live = overlay != nullptr;
    const Scene scene = motion_ ? withVehiclesOf(*motion_, model_.scene()) : model_.scene();
    DrawList section = sectionOf(scene, *track, live);
    DrawList ground;
    CurveDrawing energy;
    std::optional<RouteCurves> shown = curves();
    const auto paintLegend = [&] {
        const QRectF row(QPointF(view().area.min().x() + 6.0, 1.0),
                         QPointF(showsStrips() ? width() : title.left() - 8.0, rowHeight()));
        return CurveStrips::paintLegend(painter, *shown, row,
                                        showsStrips() || !live ? QString() : tr("F7 shows speed and time"), palette());
    };
    QRectF legend;
    if (shown) {
        if (const std::optional<Pointer> pointer = mouse(); pointer && live && !before_) {
            shown->probe = pointer->at.x();
        }
        legend = paintLegend();
        lister.reserve(legend);
        if (showsStrips()) {
            strips_.paint(painter, *shown, view(), before_ != nullptr, palette());
        }
        fadeOffRoute(section, shown->axis);
        ground = drawOtherStretches(scene, others, track->length());
        energy = shown->draw(Measure::Energy, view().visible());
    }
    std::vector<const DrawList*> lists{&ground, &energy.lines, &energy.words, &section};
    if (live) {
        lists.push_back(overlay);
    }
    lister.paint(lists);
    if (shown) { // Again, over the upright lines.
        painter.fillRect(legend, colourOf(Ink::Paper, palette()));
        paintLegend();
    }
}

void ProfileView::paintLevelAxis(QPainter& painter) const {
    const QRectF area = toRect(view().area);
    const double step = roundStep(1.5 * rowHeight() / view().scale.y());
    const Box2 visible = view().visible();
    const auto last = std::llround(std::floor(visible.max().y() / step));
    for (auto line = std::llround(std::ceil(visible.min().y() / step)); line <= last; ++line) {
        const double level = static_cast<double>(line) * step;
        const double y = std::floor(view().toScreen({0.0, level}).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1.0), colourOf(Ink::Faint, palette(), 0.16));
        if (const QRectF box(0.0, y - rowHeight() / 2.0, area.left() - 6.0, rowHeight());
            box.top() > area.top() && box.bottom() < area.bottom()) {
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, toQString(formatQuantity(level, Unit::Metres)));
        }
    }
}

} // namespace yardwright
