#include "widgets/profile/profile_view.h"

#include "widgets/canvas/list_painter.h"
#include "widgets/profile/band_painter.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>

namespace yardwright {

ProfileView::ProfileView(SceneModel& model, QWidget* parent) : Canvas(parent), model_(model) {
    setAccessibleName(tr("Profile"));
    setMinimumSize(300, bandCount * rowHeight() + 70);
    connect(&model, &SceneModel::sceneChanged, this, &ProfileView::chooseTrack);
    connect(&model, &SceneModel::selectionChanged, this, &ProfileView::chooseTrack);
    connect(&model, &SceneModel::hoverChanged, this, qOverload<>(&QWidget::update));
}

void ProfileView::chooseTrack() {
    const Scene& scene = model_.scene();
    Id track = model_.selection().empty() ? Id::None : trackOf(scene, model_.selection().back().id);
    if (track == Id::None) {
        track =
            scene.tracks.find(track_) || scene.tracks.empty() ? trackOf(scene, track_) : (*scene.tracks.begin())->id;
    }
    if (std::exchange(track_, track) != track) {
        frame();
        emit trackChanged(track_);
    }
    update();
}

void ProfileView::frame(std::optional<Interval> stretch) {
    framed_ = stretch;
    const auto track = model_.scene().tracks.find(track_);
    fittedTo_ = track ? longSectionBounds(*track, {0.0, track->length()}) : Box2();
    refit();
}

void ProfileView::follow() {
    const auto track = model_.scene().tracks.find(track_);
    if (!track) {
        return;
    }
    const Box2 bounds = longSectionBounds(*track, {0.0, track->length()});
    const Box2 visible = view().visible();
    const bool wasAllInView = visible.min().x() <= 0.0 && visible.max().x() >= fittedTo_.max().x();
    const bool resized = std::abs(bounds.max().x() - fittedTo_.max().x()) > 0.1 * fittedTo_.max().x();
    if (wasAllInView && (resized || !visible.contains(bounds))) {
        frame();
    }
}

Box2 ProfileView::viewArea() const {
    return {Vec2(bandTitleWidth(fontMetrics()), 0.0), Vec2(width(), std::max(height() - bandCount * rowHeight(), 1))};
}

void ProfileView::fitView(PlaneView& view) const {
    if (const auto track = model_.scene().tracks.find(track_)) {
        view.fit(longSectionBounds(*track, framed_.value_or(Interval{0.0, track->length()})), {30.0, 26.0});
    }
}

Vec2 ProfileView::zoomFactor(double factor, Qt::KeyboardModifiers modifiers) const {
    return {modifiers.testFlag(Qt::ControlModifier) ? 1.0 : factor,
            modifiers.testFlag(Qt::ShiftModifier) ? 1.0 : factor};
}

void ProfileView::mousePressEvent(QMouseEvent* event) {
    const auto track = model_.scene().tracks.find(track_);
    const double below = event->position().y() - view().area.max().y();
    if (!track || below <= 0.0 || event->button() != Qt::LeftButton) {
        Canvas::mousePressEvent(event);
        return;
    }
    // The first band holds the classes; a click on any other picks the nearest gradient point.
    const double distance = pointerAt(event->position()).at.x();
    if (below < rowHeight()) {
        const auto next = std::ranges::upper_bound(track->classes.begin() + 1, track->classes.end(), distance, {},
                                                   &ClassChange::distance);
        model_.request({{track_, Part::ClassStretch, static_cast<std::size_t>(next - track->classes.begin()) - 1}});
        return;
    }
    const std::vector<GradientPoint>& points = track->profile.points();
    const auto nearest =
        std::ranges::min_element(points, {}, [&](const auto& point) { return std::abs(point.distance - distance); });
    model_.request({{track_, Part::GradientPoint, static_cast<std::size_t>(nearest - points.begin())}});
}

void ProfileView::paintView(QPainter& painter, const DrawList* overlay) {
    const auto track = model_.scene().tracks.find(track_);
    painter.setPen(colourOf(Ink::Faint, palette()));
    if (!track) {
        painter.drawText(rect(), Qt::AlignCenter, tr("The long section of the selected track shows here."));
        return;
    }
    const QString title =
        (track->assumedLevels ? tr("%1 · levels assumed, and not checked · heights × %2") : tr("%1 · heights × %2"))
            .arg(toQString(track->name), QString::number(view().scale.y() / view().scale.x(), 'f', 1));
    const QRectF titleBox = painter.boundingRect(toRect(view().area).adjusted(0, 3, -6, 0), Qt::AlignRight, title);
    painter.drawText(titleBox, title);
    paintLevelAxis(painter);

    const Box2 visible = view().visible();
    const double step = roundStep((fontMetrics().horizontalAdvance("00+000.0") + 12) / view().scale.x());
    paintBands(painter, bandsOf(*track, {visible.min().x(), visible.max().x()}, step), view(), rowHeight(), palette());

    const bool live = overlay != nullptr;
    DrawList section = drawLongSection(model_.scene(), *track, live ? model_.selection() : Selection{},
                                       live ? model_.hover() : Pick{});
    std::vector<const DrawList*> lists{&section};
    if (live) {
        lists.push_back(overlay);
        for (const Finding& finding : model_.findings()) {
            if (trackOf(model_.scene(), finding.object.id) == track_) {
                section.marks.push_back({{finding.distance, finding.position.z()},
                                         MarkShape::Alert,
                                         finding.severity == Severity::Error ? Ink::Error : Ink::Warning});
            }
        }
    }
    ListPainter lister(painter, view(), palette());
    lister.reserve(titleBox);
    lister.paint(lists);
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
            box.top() > 0.0 && box.bottom() < area.bottom()) {
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, toQString(formatQuantity(level, Unit::Metres)));
        }
    }
}

} // namespace yardwright
