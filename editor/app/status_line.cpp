#include "editor/app/status_line.h"

#include "widgets/theme/theme.h"

#include <QLabel>

namespace yardwright {

StatusLine::StatusLine(QWidget* parent) : QStatusBar(parent), text_(new QLabel), place_(new QLabel) {
    text_->setTextFormat(Qt::PlainText);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setIndent(6);
    place_->setForegroundRole(QPalette::PlaceholderText);
    addWidget(text_, 1);
    addPermanentWidget(place_);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &StatusLine::dismiss);
}

void StatusLine::dismiss() {
    timer_.stop();
    text_->setPalette({});
    text_->setFont({});
    text_->setText(hint_);
}

void StatusLine::setHint(const QString& hint) {
    hint_ = hint;
    if (!timer_.isActive()) {
        text_->setText(hint);
    }
}

void StatusLine::setPlace(const QString& place) {
    place_->setText(place);
}

void StatusLine::report(const QString& news) {
    showForAWhile(news, Ink::Text);
}

void StatusLine::refuse(const QString& cause) {
    showForAWhile(cause, Ink::Error);
}

QString StatusLine::text() const {
    return text_->text();
}

void StatusLine::showForAWhile(const QString& text, Ink ink) {
    constexpr int glance = 2000; // Milliseconds.
    constexpr int perCharacter = 50;
    QFont bold;
    bold.setBold(true);
    text_->setFont(bold);
    setInk(*text_, ink);
    text_->setText(text);
    timer_.start(glance + perCharacter * static_cast<int>(text.size()));
}

} // namespace yardwright
