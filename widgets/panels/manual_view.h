#pragma once

#include <QTextBrowser>

namespace yardwright {

/// Shows linked Markdown pages. To Qt's browser it adds links to headings, and pictures that fit the width.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

private:
    void resizeEvent(QResizeEvent* event) override;
    void layOutPage(const QUrl& page);
    void fitPictures();

    QUrl page_; ///< `source` is still the last page when a new one is announced.
};

} // namespace yardwright
