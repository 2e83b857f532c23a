/*! @license zip.js: Copyright (c) 2023, Gildas Lormeau. SPDX-License-Identifier: BSD-3-Clause */
/** What is used of zip.js. It builds tables as it starts, so it is imported only for a zip file. */
export {
  BlobReader,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
