#pragma once

#include <QString>

#include <string_view>

namespace yardwright {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// For places where Qt would take a user's text for markup.
inline QString asRichText(const QString& plain) {
    return plain.isEmpty() ? plain : "<qt>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace yardwright
