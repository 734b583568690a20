//! Files that staff have uploaded.

use nightdesk_domain::accounts::upload::Upload;

use crate::prelude::*;

/// An upload of the caller's, once its file has arrived.
pub async fn arrived(tx: &Tx, call: &Call, upload_id: &Id, is_sheet: bool) -> Result<Upload> {
    let upload = tx.peek_required(items::upload(upload_id)).await?;
    call.authorize(upload.scope.as_ref(), "upload")?;
    let refuse = |cause| Err(Reason::BadFile.saying(cause).into());
    if is_sheet != upload.media_type.is_sheet() {
        let kind = upload.media_type.name();
        return refuse(phrase!(
            "Upload {upload_id} is {kind}, which is not what is needed here.",
            "该文件的类型不适用于此处。"
        ));
    }
    if call.app.files()?.read(&upload.file_key(), 0, 1).await.map_err(unavailable)?.is_none() {
        return refuse(phrase!("The file of upload {upload_id} has not arrived.", "文件尚未上传完成。"));
    }
    Ok(upload)
}

pub async fn check_images(tx: &Tx, call: &Call, upload_ids: &[Id]) -> Result<()> {
    upload_ids.iter().for_each(|upload_id| tx.prefetch(items::upload(upload_id)));
    for upload_id in upload_ids {
        arrived(tx, call, upload_id, false).await?;
    }
    Ok(())
}

/// Links that work for 15 minutes.
pub async fn image_urls(app: &App, upload_ids: &[Id]) -> Result<Vec<String>> {
    let mut urls = Vec::new();
    for upload_id in upload_ids {
        urls.push(app.files()?.download_url(&Upload::image_key(upload_id)).await.map_err(unavailable)?);
    }
    Ok(urls)
}
