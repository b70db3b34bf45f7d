"""Reading and writing s3:// against a server on this machine."""

import gzip
import io
import json
import uuid

import boto3
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from moto.server import ThreadedMotoServer


@pytest.fixture(scope="module")
def endpoint():
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    yield f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    server.stop()


@pytest.fixture
def bucket(endpoint, monkeypatch):
    environment = {
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ENDPOINT_URL_S3": endpoint,
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return boto3.resource("s3", endpoint_url=endpoint).create_bucket(Bucket=uuid.uuid4().hex)


def keys(bucket, prefix):
    return [each.key for each in bucket.objects.filter(Prefix=prefix) if each.size]


def tagged(bucket, key):
    return pq.read_table(io.BytesIO(bucket.Object(key).get()["Body"].read()))


def test_a_folder_is_mirrored_once(twikify, demo_kb, bucket):
    parquet = io.BytesIO()
    pq.write_table(pa.table({"text": ["Steve Jobs"]}), parquet)
    bucket.put_object(Key="in/day=1/a.parquet", Body=parquet.getvalue())
    bucket.put_object(Key="in/day=1/b.csv", Body=b"text\nSteve Jobs\n")
    bucket.put_object(Key="in/day=2/c.jsonl.gz", Body=gzip.compress(b'{"text": "Steve Jobs"}\n'))
    root = f"s3://{bucket.name}"

    def written(inputs):
        result = twikify("tag", f"{root}/{inputs}", "-o", f"{root}/out", "--kb", demo_kb, "--json")
        return json.loads(result.stdout)["written"]

    assert [written("in/*/*.csv"), written("in"), written("in/")] == [1, 2, 0]
    assert keys(bucket, "out") == [f"out/day={x}.parquet" for x in ("1/a", "1/b", "2/c")]
    for key in keys(bucket, "out"):
        assert tagged(bucket, key)["mentions"][0][0]["title"].as_py() == "Steve Jobs"


def test_a_failed_run_publishes_nothing(twikify, demo_kb, bucket):
    out = f"s3://{bucket.name}/out.parquet"
    twikify("tag", "-", "-o", out, "--kb", demo_kb, input="first")
    result = twikify("tag", "-", "-o", out, "--kb", demo_kb, input="a\n" + "x" * 100_001)
    assert result.exit_code == 1
    assert keys(bucket, "") == ["out.parquet"]
    assert tagged(bucket, "out.parquet")["text"].to_pylist() == ["first"]


def test_a_missing_bucket_is_a_sentence(twikify, demo_kb, bucket):
    result = twikify("tag", "-", "-o", "s3://missing/out.parquet", "--kb", demo_kb, input="a")
    assert result.exit_code == 1 and "Cannot write s3://missing/out.parquet" in result.stderr
