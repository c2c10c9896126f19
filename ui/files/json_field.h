#pragma once

#include "ui/files/error.h"

#include <QCoreApplication>
#include <QJsonValue>

#include <functional>
#include <span>
#include <string_view>

namespace halfplane {

/// A value in a JSON document that knows its place. Reading it as what it is not throws a FileError that
/// names the place and what belongs there.
class JsonField {
public:
    /// The whole document. Bad syntax is reported with its line.
    static JsonField parse(const QByteArray& bytes);

    /// Whether parse() refuses these bytes for the memory that they would take.
    static bool hasTooManyValues(const QByteArray& bytes);

    bool exists() const { return !value_.isUndefined() && !value_.isNull(); }
    const QJsonValue& value() const { return value_; }

    /// A member of this object, which need not exist.
    JsonField operator[](const QString& key) const;
    /// Visits nothing if this does not exist.
    void forEachMember(const std::function<void(const QString& key, const JsonField& member)>& visit) const;
    QList<JsonField> list(int minCount, int maxCount) const;

    bool flag() const;
    QString text(int maxLength) const;
    double number(double min, double max) const;
    qint64 whole(qint64 min, qint64 max) const;
    /// The index of this text among the names.
    int choice(std::span<const std::string_view> names) const;

    /// `sentence` has %1 for the place.
    [[noreturn]] void refuse(const QString& sentence) const;

private:
    JsonField(QJsonValue value, QString parent, qsizetype index = -1)
        : value_(std::move(value)), path_(std::move(parent)), index_(index) {}

    QString place() const;
    void requireObject() const;

    QJsonValue value_;
    QString path_;
    qsizetype index_; ///< In the list at path_, which its items share; −1 if the path is this field's own.

    Q_DECLARE_TR_FUNCTIONS(JsonField)
};

} // namespace halfplane
