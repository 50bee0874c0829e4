// Writes the client's types from the server's OpenAPI description. Give it the Python that has the server.
import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import openapiTypescript, { astToString } from "openapi-typescript";

const description = JSON.parse(execFileSync(process.argv[2], ["../scripts/openapi.py"]));
const types = await openapiTypescript(description, { rootTypes: true, rootTypesNoSchemaPrefix: true });
const draft = `src/api/.schema-${process.pid}`;
// Tests running side by side may be reading the file.
writeFileSync(draft, astToString(types));
renameSync(draft, "src/api/schema.d.ts");
