"""Sending the host's files and long lists."""

import io

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart


def press_multipart(host, label, **fields):
    """Encoded here, because the test client would spool a large form to a file and not close it."""
    path, form = host.form(label, **fields)
    boundary, body = encode_multipart(form)
    kind = f"multipart/form-data; boundary={boundary}"
    return host.open(host.client.post(path, data=body, content_type=kind).location)


def upload(host, name, content, **fields):
    file = FileStorage(io.BytesIO(content), name)
    return press_multipart(host.open("/admin/upload"), "Preview", file=file, **fields)
